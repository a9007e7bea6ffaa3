import type { Changes } from "../changes";
import type { Frame } from "../machine";
import type { Value } from "../recording";
import { type Call, type Step, type Timeline, titleOf } from "../timeline";
import type { Words } from "../words";
import { written } from "../writing";
import { Board } from "./board";
import { type Gap, isGap, type Slot } from "./figure";

/** A deep stack shows its first frames and its last. */
const OUTER_FRAMES = 2;
const INNER_FRAMES = 3;
const OLD_VALUE_ROOM = 12;

export interface Variable extends Slot {
  /** Names it from one step to the next. */
  key: string;
  /** The value that it has just lost. */
  old?: string;
  hasFolded: boolean;
}

/** What is drawn of one frame. */
export interface Sheet {
  number: number;
  title: string;
  variables: Variable[];
}

export interface Unfolding {
  frames: boolean;
  /** By variable, how many times more to show. */
  scales: Record<string, number>;
}

/** The stack at the machine's step, outermost frame first. */
export function sheetsOf(
  timeline: Timeline,
  step: Step,
  changes: Changes,
  unfolding: Unfolding,
  say: Words,
): { sheets: (Sheet | Gap)[]; names: Map<number, string> } {
  const { machine, habits, calls } = timeline;
  const board = new Board(machine, habits, changes);

  function variable(frame: Frame, name: string, value: Value, isResult = false): Variable {
    const key = `${frame.scope.name}/${name}`;
    const changed = changes.variables.get(frame.number);
    const isNew = isResult || !!changed?.has(name);
    const scale = unfolding.scales[key] ?? 1;
    const slot = board.variable(name, value, isNew, scale, frame === machine.top);
    const lost = changed?.get(name);
    const isShown = lost !== undefined && !Array.isArray(lost) && !Array.isArray(value);
    const old = isShown ? written(machine, lost, OLD_VALUE_ROOM) : undefined;
    return { ...slot, key, old, hasFolded: board.hasFolded };
  }

  function sheet(frame: Frame): Sheet {
    const { number, scope } = frame;
    const variables = [...frame.variables].flatMap(([name, value]) =>
      value === undefined ? [] : variable(frame, name, value),
    );
    if (frame === machine.top && (step.kind === "return" || step.kind === "yield"))
      variables.push(variable(frame, say[step.kind], step.value ?? null, true));
    const title = scope.name ? titleOf(calls[number] as Call) : (scope.file ?? say.globals);
    return { number, title, variables };
  }

  const frames: (Frame | Gap)[] = [...machine.stack];
  const hidden = frames.length - OUTER_FRAMES - INNER_FRAMES;
  if (hidden > 1 && !unfolding.frames) frames.splice(OUTER_FRAMES, hidden, hidden);
  const sheets = frames.map((frame) => (isGap(frame) ? frame : sheet(frame)));
  return { sheets, names: board.names };
}
