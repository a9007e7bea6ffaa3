import { type HeapObject, type Machine, pairsOf } from "./machine";
import type { Value } from "./recording";

const BRACKETS = { list: "[]", tuple: "()", set: "{}", dict: "{}", instance: "()" };

/** A value on one line, much as Python writes it, in about `room` characters. */
export function written(machine: Machine, value: Value, room: number): string {
  const object = machine.objectOf(value);
  if (!object) return shortened(scalar(value), room);
  const { kind, type, parts, size } = object;
  if (kind === "set" && size === 0) return `${type}()`;
  const isPaired = kind === "dict" || kind === "instance";
  const items: string[] = [];
  let left = room - 2 - (kind === "instance" ? type.length : 0);
  for (let at = 0; at < size; at += isPaired ? 2 : 1) {
    if (left <= 0 || at >= parts.length) {
      items.push("…");
      break;
    }
    const part = written(machine, parts[isPaired ? at + 1 : at] as Value, left);
    const key = kind === "dict" ? `${written(machine, parts[at] as Value, left)}: ` : "";
    items.push(key + part);
    left -= key.length + part.length + 2;
  }
  const [open, close] = BRACKETS[kind];
  const comma = kind === "tuple" && size === 1 ? "," : "";
  return `${kind === "instance" ? type : ""}${open}${items.join(", ")}${comma}${close}`;
}

/** In a call's title, an instance goes by its global variable, or else by its first plain field. */
export function argument(machine: Machine, value: Value, room: number): string {
  const object = machine.objectOf(value);
  if (object?.kind !== "instance") return written(machine, value, room);
  const plain = pairsOf(object).find(({ value }) => value !== null && !Array.isArray(value));
  if (plain) return `${object.type}(${written(machine, plain.value, room / 2)})`;
  return globalName(machine, object) ?? object.type;
}

function globalName(machine: Machine, object: HeapObject): string | undefined {
  for (const [name, value] of machine.frames[0]?.variables ?? []) {
    if (machine.objectOf(value) === object) return name;
  }
}

/** `'_Pile__contenu'` is the field that the student calls `__contenu`. */
export function fieldName(key: Value): string {
  return scalar(key)
    .slice(1, -1)
    .replace(/^_[A-Za-z]\w*?(?=__\w)/, "");
}

function scalar(value: Value): string {
  if (value === null) return "None";
  return typeof value === "boolean" ? (value ? "True" : "False") : String(value);
}

const SHORTEST = 10;

function shortened(text: string, room: number): string {
  const most = Math.max(room, SHORTEST);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
