/** A profile's work: JSON values by key, such as `answer/hanoi/deplace_1`. */

import { useCallback } from "preact/hooks";
import { currentProfile, folderOf, profileExists } from "./profiles";
import { keysUnder, read, write } from "./records";
import { useRecords } from "./useRecords";

export const recordKey = (key: string, profile: string): string =>
  `${folderOf(profile)}work/${key}`;

const kindOf = (value: unknown) => (Array.isArray(value) ? "array" : typeof value);

export function readStored<T>(key: string, fallback: T, profile = currentProfile().id): T {
  const value = read(recordKey(key, profile));
  const fits = fallback === null || fallback === undefined || kindOf(value) === kindOf(fallback);
  return fits ? ((value as T) ?? fallback) : fallback;
}

/** Null deletes the value. */
export function writeStored(key: string, value: unknown, profile = currentProfile().id): void {
  if (profileExists(profile)) write(recordKey(key, profile), value);
}

/** The keys that begin with `start`, in order, those of deleted values included. */
export function storedKeys(start: string, profile = currentProfile().id): string[] {
  const prefix = recordKey("", profile);
  return keysUnder(prefix + start)
    .map((key) => key.slice(prefix.length))
    .sort();
}

/**
 * Like `useState`, for a JSON value of the current profile: saved at once, shared by all tabs.
 * The setter stays with its profile, so a late result never reaches the next student's work.
 */
export function useStored<T>(key: string, fallback: T): [T, (value: T) => void] {
  const profile = currentProfile().id;
  const value = useRecords(() => readStored(key, fallback));
  return [value, useCallback((next: T) => writeStored(key, next, profile), [key, profile])];
}
