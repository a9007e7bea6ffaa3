import type { Changes } from "./changes";
import { type HeapObject, pairsOf } from "./machine";
import type { Value } from "./recording";
import { type Step, type Timeline, titleOf } from "./timeline";
import type { Words } from "./words";
import { fieldName, written } from "./writing";

const ROOM = 60;
const MOST_NEWS = 5;

/** What is happening at a step. */
export function headline({ machine }: Timeline, step: Step, say: Words): string {
  const { kind, line, call, value = null } = step;
  switch (kind) {
    case "line":
      return say.aboutToRun(line ?? 0, call.scope.file);
    case "call":
      return say.calling(titleOf(call));
    case "return":
      return say.returns(titleOf(call), written(machine, value, ROOM));
    case "yield":
      return say.yields(titleOf(call), written(machine, value, ROOM));
    case "raise":
      return say.raises(String(value), line ?? 0);
    case "end":
      return say.ended;
  }
}

/** What has just changed, for those who cannot see it marked. */
export function newsOf(timeline: Timeline, changes: Changes, names: Map<number, string>): string[] {
  const { machine } = timeline;
  const fact = (name: string, value: Value) => `${name} = ${written(machine, value, ROOM)}`;
  const news = machine.stack.flatMap(({ number, variables }) =>
    [...(changes.variables.get(number)?.keys() ?? [])].slice(0, MOST_NEWS).flatMap((name) => {
      const value = variables.get(name);
      return value === undefined ? [] : fact(name, value);
    }),
  );
  for (const [number, indices] of changes.parts) {
    const [name, object] = [names.get(number), machine.objects[number] as HeapObject];
    if (!name || news.length >= MOST_NEWS) continue;
    const { kind, parts } = object;
    if (indices.size === 0 || indices.size > MOST_NEWS || kind === "set") {
      news.push(fact(name, [number]));
    } else if (kind === "list") {
      for (const at of indices)
        if (at < parts.length) news.push(fact(`${name}[${at}]`, parts[at] ?? null));
    } else {
      for (const { key, value } of pairsOf(object).filter(({ at }) => indices.has(at))) {
        const place = kind === "dict" ? `[${written(machine, key, ROOM)}]` : `.${fieldName(key)}`;
        news.push(fact(name + place, value));
      }
    }
  }
  return news.slice(0, MOST_NEWS);
}
