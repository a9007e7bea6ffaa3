/** Which version of each piece of work has a copy outside this browser. */

import { fingerprint } from "./fingerprint";
import { currentProfile, folderOf, profileExists } from "./profiles";
import { read, write } from "./records";
import { readStored } from "./work";

/** In a file that the student downloaded or opened, or on a class's server. */
export type Place = "download" | "server";

export interface Copy {
  fingerprint: string;
  /** The server's number for it. */
  revision?: number;
}

const copyKey = (place: Place, key: string, profile: string) =>
  `${folderOf(profile)}copy/${place}/${key}`;

export function copyOf(place: Place, key: string, profile = currentProfile().id): Copy | null {
  return (read(copyKey(place, key, profile)) as Copy | undefined) ?? null;
}

/** Whether the value at `key` is the one that was last copied there. */
export function isCopied(place: Place, key: string, profile?: string): boolean {
  const copied = copyOf(place, key, profile)?.fingerprint ?? fingerprint(null);
  return copied === fingerprint(readStored(key, null, profile));
}

/** `value` is what was copied, which the student may have changed since. */
export function noteCopy(
  place: Place,
  { key, value, revision }: { key: string; value: unknown; revision?: number },
  profile = currentProfile().id,
): void {
  const copy: Copy = { fingerprint: fingerprint(value), revision };
  if (profileExists(profile)) write(copyKey(place, key, profile), copy);
}
