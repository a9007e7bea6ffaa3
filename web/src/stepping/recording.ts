/** A run as `recre.tracing.recording.events` describes it. */

/** A small integer, a boolean or None; anything else as Python writes it; or an object's number. */
export type Value = number | boolean | null | string | [object: number];

export type Kind = "list" | "tuple" | "set" | "dict" | "instance";

export type Event =
  | number
  | ["call", scope: number]
  | ["return" | "yield", Value]
  | ["raise", type: string]
  | ["leave"]
  | ["resume", frame: number]
  | ["end", line: number | null]
  | ["set", name: string, Value, frame?: number]
  | ["unset", name: string, frame: number]
  | ["new", Kind, type: string]
  | ["put", object: number, index: number, Value]
  | ["splice", object: number, start: number, removed: number, Value[], size: number]
  | ["output", string]
  | ["state", unknown]
  | ["drawing", version: number];

export interface Scope {
  /** null for the top level of a file. */
  name: string | null;
  /** null for the text in the editor. */
  file: string | null;
  parameters: string[];
  /** `["j", ["self", "grille", "[i]"]]` says that the code has `self.grille[i][j]`. */
  indices: [variable: string, path: string[]][];
}

export interface Recording {
  scopes: Scope[];
  events: Event[];
  /** Why it ends before the run did. Only the page knows of `interrupted`. */
  stopped: "steps" | "size" | "interrupted" | null;
}

export const hasLines = (recording?: Recording | null): recording is Recording =>
  !!recording?.events.some((event) => typeof event === "number");
