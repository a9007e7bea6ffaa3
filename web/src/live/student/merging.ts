/** What becomes of a record that was changed in two places. No answer and no file is ever lost. */

import { type Progress, readStored, storedKeys, writeStored } from "../../storage";
import { fingerprint } from "../../storage/fingerprint";
import { isWritten, keepRival } from "./rivals";

export const isSame = (one: unknown, other: unknown): boolean =>
  fingerprint(one) === fingerprint(other);

/** The value to show. If `other` is a different answer or file, it becomes a rival. */
export function merge(key: string, preferred: unknown, other: unknown, profile: string): unknown {
  if (preferred === null || other === null || isSame(preferred, other)) return preferred ?? other;
  if (key.startsWith("progress/")) return furthest(preferred as Progress, other as Progress);
  if (isWritten(key)) keepRival(key, other, profile);
  return preferred;
}

/** Either answer may end up chosen, so the tick waits for a new check. */
function furthest(preferred: Progress, other: Progress): Progress {
  const passed = preferred.passed || other.passed;
  return {
    passed,
    passing: preferred.passing ?? other.passing,
    failing: preferred.failing,
    unconfirmed: passed,
    failures: Math.max(preferred.failures, other.failures),
    stumbles: Math.max(preferred.stumbles, other.stumbles),
    gaveUp: preferred.gaveUp || other.gaveUp,
    hints: Math.max(preferred.hints, other.hints),
  };
}

export function writtenKeys(profile: string): string[] {
  return storedKeys("", profile).filter(
    (key) => isWritten(key) && readStored(key, null, profile) !== null,
  );
}

/** Copies the work of another profile of this browser, which stays as it is. */
export function bringIn(source: string, profile: string): void {
  for (const key of storedKeys("", source)) {
    const held = readStored(key, null, profile);
    const merged = merge(key, held, readStored(key, null, source), profile);
    if (!isSame(merged, held)) writeStored(key, merged, profile);
  }
}
