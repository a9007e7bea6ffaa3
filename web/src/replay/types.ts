import type { Recording } from "../stepping/recording";

/** What a student's code really did, line by line, as `recre.tracing.replay` records it. */
export interface Replay {
  /** Drawn by the activity's `View.State`. The first is the start. Half a move has `passing`. */
  states: unknown[];
  /** The calls of the student's functions, in the order they began. */
  calls: Call[];
  steps: Step[];
  /** Whether the last step is the fault. */
  failed: boolean;
  /** Whether the run went on past the recording's limit. */
  truncated: boolean;
  /** The same run with its variables. Without a puzzle, it is all that there is. */
  recording?: Recording;
}

export interface Call {
  /** Such as `deplace_n(2, a, c, b)`. */
  text: string;
  /** An index into `calls`. Following parents gives the call stack. */
  parent: number | null;
}

export interface Step {
  /** In the editor's text; null outside it. */
  line: number | null;
  /** An index into `calls`; null at the top level. */
  call: number | null;
  /** An index into `states`. */
  state: number;
}
