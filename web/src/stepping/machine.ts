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

type Undo = () => void;

/** The program's memory at one moment. An event moves it forwards, and says how to move it back. */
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

  apply(event: Event): Undo | undefined {
    if (typeof event === "number") return;
    const { frames, stack, objects } = this;
    switch (event[0]) {
      case "call": {
        const scope = this.scopes[event[1]] as Scope;
        const frame = { number: frames.length, scope, variables: new Map() };
        frames.push(frame);
        stack.push(frame);
        return () => {
          frames.pop();
          stack.pop();
        };
      }
      case "resume":
        stack.push(frames[event[1]] as Frame);
        return () => stack.pop();
      case "leave": {
        const frame = stack.pop() as Frame;
        return () => stack.push(frame);
      }
      case "set":
        return assign(frames[event[3] ?? this.top.number] as Frame, event[1], event[2]);
      case "unset":
        return assign(frames[event[2]] as Frame, event[1], undefined);
      case "new":
        objects.push({
          number: objects.length,
          kind: event[1],
          type: event[2],
          parts: [],
          size: 0,
        });
        return () => objects.pop();
      case "put": {
        const [, number, index, value] = event;
        const { parts } = objects[number] as HeapObject;
        const old = parts[index] as Value;
        parts[index] = value;
        return () => parts.fill(old, index, index + 1);
      }
      case "splice": {
        const [, number, start, count, values, size] = event;
        const object = objects[number] as HeapObject;
        const [removed, oldSize] = [object.parts.splice(start, count, ...values), object.size];
        object.size = size;
        return () => {
          object.parts.splice(start, values.length, ...removed);
          object.size = oldSize;
        };
      }
    }
  }
}

/** A deleted variable keeps its place, so that going back restores the order too. */
function assign({ variables }: Frame, name: string, value: Value | undefined): Undo {
  const [existed, old] = [variables.has(name), variables.get(name)];
  variables.set(name, value);
  return () => (existed ? variables.set(name, old) : variables.delete(name));
}

/** The entries of a dict, or the fields of an instance, each with the index of its value. */
export function pairsOf({ parts }: HeapObject): { key: Value; value: Value; at: number }[] {
  return Array.from({ length: parts.length >> 1 }, (_, pair) => ({
    key: parts[2 * pair] as Value,
    value: parts[2 * pair + 1] as Value,
    at: 2 * pair + 1,
  }));
}
