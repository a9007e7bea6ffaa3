/** Tells a live class, if there is one, how the student's checks go. */

import type { Result } from "../runtime";

type Listener = (source: string, result: Result) => void;

const listeners = new Set<Listener>();

/** A check is announced a second time if a search then finds its cause. */
export function onChecked(listener: Listener): void {
  listeners.add(listener);
}

export function announceCheck(source: string, result: Result): void {
  for (const listener of listeners) listener(source, result);
}
