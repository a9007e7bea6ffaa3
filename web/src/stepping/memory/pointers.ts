import { type Machine, pairsOf } from "../machine";
import type { Value } from "../recording";
import { fieldName } from "../writing";

export interface Pointer {
  name: string;
  index: number;
}

/** The running frame's variables that serve as indices, by the object or string that they index. */
export function pointersOf(machine: Machine): Map<number | string, Pointer[]> {
  const { top, frames } = machine;
  const variable = (name: string) =>
    (top.variables.has(name) ? top : frames[0])?.variables.get(name);

  function follow(value: Value | undefined, link: string): Value | undefined {
    const object = machine.objectOf(value);
    if (!object) return;
    if (!link.startsWith("[")) return pairsOf(object).find((p) => fieldName(p.key) === link)?.value;
    const key = variable(link.slice(1, -1));
    if (object.kind === "dict") return pairsOf(object).find((pair) => pair.key === key)?.value;
    return typeof key === "number" ? object.parts.at(key) : undefined;
  }

  const found = new Map<number | string, Pointer[]>();
  for (const [name, [root = "", ...links]] of top.scope.indices) {
    const [index, target] = [variable(name), links.reduce(follow, variable(root))];
    const key = Array.isArray(target) ? target[0] : target;
    if (typeof index !== "number" || !(Array.isArray(target) || typeof key === "string")) continue;
    const pointers = found.get(key as number | string) ?? [];
    if (!pointers.some((pointer) => pointer.name === name)) pointers.push({ name, index });
    found.set(key as number | string, pointers);
  }
  return found;
}
