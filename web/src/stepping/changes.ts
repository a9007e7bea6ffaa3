import type { Frame } from "./machine";
import type { Value } from "./recording";
import type { Timeline } from "./timeline";

/** What differs from an earlier step. */
export interface Changes {
  /** By frame, each variable with the value that it had, if it had one. */
  variables: Map<number, Map<string, Value | undefined>>;
  /** By object, the indices of its new parts. One that has only shrunk has none. */
  parts: Map<number, Set<number>>;
}

/** Leaves the machine at step `to`. */
export function changesBetween(timeline: Timeline, from: number, to: number): Changes {
  const { machine, steps, recording } = timeline;
  timeline.seek(from);
  const before = new Map(machine.stack.map(variablesOf));
  const known = machine.objects.length;
  timeline.seek(to);

  const changes: Changes = { variables: new Map(), parts: new Map() };
  for (const { number, variables } of machine.stack) {
    const old = before.get(number);
    const changed = [...variables].filter(([name, value]) => !isSame(value, old?.get(name)));
    changes.variables.set(number, new Map(changed.map(([name]) => [name, old?.get(name)])));
  }
  for (const event of recording.events.slice(steps[from]?.events ?? 0, steps[to]?.events)) {
    if (typeof event === "number" || (event[0] !== "put" && event[0] !== "splice")) continue;
    if (event[1] >= known) continue;
    const indices = changes.parts.get(event[1]) ?? new Set();
    const count = event[0] === "put" ? 1 : event[4].length;
    for (let offset = 0; offset < count; offset++) indices.add(event[2] + offset);
    changes.parts.set(event[1], indices);
  }
  return changes;
}

const variablesOf = ({ number, variables }: Frame) => [number, new Map(variables)] as const;

function isSame(first: Value | undefined, second: Value | undefined): boolean {
  return Array.isArray(first) && Array.isArray(second) ? first[0] === second[0] : first === second;
}
