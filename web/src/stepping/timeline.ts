import { type Change, type Frame, Machine } from "./machine";
import { Habits } from "./memory/habits";
import type { Event, Recording, Scope, Value } from "./recording";
import { argument } from "./writing";

const ARGUMENT_ROOM = 18;
const RESULT_ROOM = 24;

export interface Step {
  kind: "line" | "call" | "return" | "yield" | "raise" | "end";
  /** How many events lead up to it, itself included. */
  events: number;
  line: number | null;
  call: Call;
  depth: number;
  /** What is handed back, or the type of the error. */
  value?: Value;
  /** How many characters have been printed. */
  printed: number;
  drawing: number;
  state: unknown;
}

/** What is known of a frame once the whole run has been seen. */
export interface Call {
  scope: Scope;
  parent: Call | undefined;
  /** As they were when it began. */
  arguments: string;
  firstStep: number;
  result?: { step: number; text: string };
}

/** The steps of a recording, and its memory at any of them. Moving costs the events in between. */
export class Timeline {
  readonly machine: Machine;
  readonly steps: Step[] = [];
  /** By frame number. */
  readonly calls: Call[] = [];
  readonly habits = new Habits();
  readonly output: string;
  /** By event. */
  private readonly changes: (Change | undefined)[] = [];
  private made = 0;

  constructor(readonly recording: Recording) {
    this.machine = new Machine(recording.scopes);
    const printed: string[] = [];
    const shown = { printed: 0, drawing: 0, state: undefined as unknown };
    const lines = new Map<Frame, number>();
    for (const event of recording.events) {
      this.changes.push(this.machine.changeFor(event));
      this.changes[this.made++]?.[0]();
      this.habits.see(event, this.machine);
      if (typeof event === "number") lines.set(this.machine.top, event);
      else if (event[0] === "output") {
        printed.push(event[1]);
        shown.printed += event[1].length;
      } else if (event[0] === "drawing") shown.drawing = event[1];
      else if (event[0] === "state") shown.state = event[1];
      else if (event[0] === "call") this.beginCall();
      if (isStep(event)) this.addStep(event, lines.get(this.machine.top) ?? null, shown);
    }
    this.output = printed.join("");
  }

  /** Puts the machine in the state of that step. */
  seek(position: number): void {
    const wanted = this.steps[position]?.events ?? 0;
    while (this.made > wanted) this.changes[--this.made]?.[1]();
    while (this.made < wanted) this.changes[this.made++]?.[0]();
  }

  /** The nearest step in that direction that is in no deeper call. */
  over(position: number, direction: 1 | -1): number {
    const { depth } = this.steps[position] as Step;
    const found = this.find(position, direction, (step) => step.depth <= depth);
    return found ?? (direction > 0 ? this.steps.length - 1 : 0);
  }

  /** The last step of the call under way or, from there, the next one. */
  out(position: number): number {
    const { depth, call } = this.steps[position] as Step;
    const isEnd = (step: Step) =>
      step.depth < depth || (step.call === call && step.kind !== "line");
    return this.find(position, 1, isEnd) ?? this.steps.length - 1;
  }

  /** The next time that a line runs in that direction or, failing that, in the other. */
  toLine(position: number, file: string | null, line: number, direction: 1 | -1): number {
    const isThere = (step: Step) =>
      step.line === line && step.call.scope.file === file && /line|call/.test(step.kind);
    const back = direction > 0 ? -1 : 1;
    if (isThere(this.steps[position] as Step))
      return this.find(position, direction, isThere) ?? position;
    return (
      this.find(position, direction, isThere) ?? this.find(position, back, isThere) ?? position
    );
  }

  private find(from: number, direction: 1 | -1, test: (step: Step) => boolean) {
    for (let at = from + direction; this.steps[at]; at += direction) {
      if (test(this.steps[at] as Step)) return at;
    }
  }

  private beginCall(): void {
    const { top, stack } = this.machine;
    const parent = this.calls[stack.at(-2)?.number ?? -1];
    this.calls.push({ scope: top.scope, parent, arguments: "", firstStep: -1 });
  }

  private addStep(
    event: StepEvent,
    line: number | null,
    shown: Pick<Step, "printed" | "drawing" | "state">,
  ): void {
    const { machine, steps } = this;
    const { number, scope, variables } = machine.top;
    const call = this.calls[number] as Call;
    const depth = machine.stack.length;
    const step: Step = { kind: "line", events: this.made, line, call, depth, ...shown };
    if (call.firstStep < 0) {
      call.firstStep = steps.length;
      if (scope.name) step.kind = "call";
      call.arguments = scope.parameters
        .map((name) => argument(machine, variables.get(name) ?? null, ARGUMENT_ROOM))
        .join(", ");
    }
    if (typeof event !== "number") {
      step.kind = event[0];
      if (event[0] === "end") step.line = event[1];
      else step.value = event[1];
      if (event[0] === "return")
        call.result = { step: steps.length, text: argument(machine, event[1], RESULT_ROOM) };
    }
    steps.push(step);
  }
}

type StepEvent = Extract<Event, number | ["return" | "yield" | "raise" | "end", unknown]>;

const STEPS = new Set(["return", "yield", "raise", "end"]);

const isStep = (event: Event): event is StepEvent =>
  typeof event === "number" || STEPS.has(event[0]);

export const titleOf = (call: Call) => `${call.scope.name}(${call.arguments})`;
