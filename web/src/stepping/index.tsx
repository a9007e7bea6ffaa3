import type { View } from "../activities/view";
import type { ProgramScreen } from "../canvas";
import { useLoaded } from "../design";
import type { Recording } from "./recording";

export { hasLines, type Recording } from "./recording";

export interface RecordedRun {
  recording: Recording;
  /** The editor's text when it ran. */
  source: string;
  /** The texts of the other files that its steps name. */
  files?: Record<string, string>;
  /** What was run, if that is not the whole program. */
  subject?: string;
  /** The message to show at its last step. */
  fault?: string;
}

export interface SteppingProps {
  run: RecordedRun;
  State?: View["State"];
  /** The window that it drew in. */
  screen?: ProgramScreen;
  onClose(): void;
}

const load = () => import("./Stepper");

/** The stepper, whose code is only fetched when it first opens. */
export function Stepping(props: SteppingProps) {
  const loaded = useLoaded(load, "stepping");
  return loaded ? <loaded.Stepper {...props} /> : null;
}
