import type { Event, Kind, Scope, Value } from "./recording";

export interface Frame {
  number: number;
  scope: Scope;
  variables: Map<string, Value | undefined>;
}

export interface HeapObject {
  number: number;
  kind: Kind;
  type: string;
  /** For a dict or an instance, keys and values in turn. */
  parts: Value[];
  /** How many parts it really has. */
  size: number;
}

export type Change = [make: () => void, undo: () => void];

/** The program's memory at one moment. */
export class Machine {
  readonly frames: Frame[] = [];
  readonly stack: Frame[] = [];
  readonly objects: HeapObject[] = [];

  constructor(private readonly scopes: Scope[]) {}

  get top(): Frame {
    return this.stack.at(-1) as Frame;
  }

  objectOf(value: Value | undefined): HeapObject | undefined {
    return Array.isArray(value) ? this.objects[value[0]] : undefined;
  }

  /** What an event would do now. It can be made and undone any number of times, in order. */
  changeFor(event: Event): Change | undefined {
    if (typeof event === "number") return;
    const { frames, stack, objects } = this;
    switch (event[0]) {
      case "call": {
        const scope = this.scopes[event[1]] as Scope;
        const frame = { number: frames.length, scope, variables: new Map() };
        frames.push(frame);
        return pushing(stack, frame);
      }
      case "resume":
        return pushing(stack, frames[event[1]] as Frame);
      case "leave":
        return pushing(stack, this.top).reverse() as Change;
      case "set":
        return assigning(frames[event[3] ?? this.top.number] as Frame, event[1], event[2]);
      case "unset":
        return assigning(frames[event[2]] as Frame, event[1], undefined);
      case "new": {
        const [, kind, type] = event;
        return pushing(objects, { number: objects.length, kind, type, parts: [], size: 0 });
      }
      case "put": {
        const [, number, index, value] = event;
        const { parts } = objects[number] as HeapObject;
        const old = parts[index] as Value;
        return [() => (parts[index] = value), () => (parts[index] = old)];
      }
      case "splice": {
        const [, number, start, count, values, size] = event;
        const object = objects[number] as HeapObject;
        const old = object.parts.slice(start, start + count);
        const replacing = (gone: Value[], come: Value[], newSize: number) => () => {
          object.parts.splice(start, gone.length, ...come);
          object.size = newSize;
        };
        return [replacing(old, values, size), replacing(values, old, object.size)];
      }
    }
  }
}

function pushing<Item>(list: Item[], item: Item): Change {
  return [() => list.push(item), () => list.pop()];
}

/** A deleted variable keeps its place, so that going back restores the order too. */
function assigning({ variables }: Frame, name: string, value: Value | undefined): Change {
  const [existed, old] = [variables.has(name), variables.get(name)];
  return [
    () => variables.set(name, value),
    () => (existed ? variables.set(name, old) : variables.delete(name)),
  ];
}

/** The entries of a dict, or the fields of an instance, each with the index of its value. */
export function pairsOf({ parts }: HeapObject): { key: Value; value: Value; at: number }[] {
  return Array.from({ length: parts.length >> 1 }, (_, pair) => ({
    key: parts[2 * pair] as Value,
    value: parts[2 * pair + 1] as Value,
    at: 2 * pair + 1,
  }));
}
