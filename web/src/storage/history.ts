/** The last few versions of each text of a profile's work, so that no slip destroys one. */

import { decode, encode } from "./format";
import { histories } from "./places";
import { currentProfile, profileExists } from "./profiles";
import { recordKey } from "./work";

export interface Version {
  text: string;
  time: number;
  /** Why it was kept. */
  event: "passed" | "failed" | "replaced" | "edited";
}

const MOST_VERSIONS = 20;
const MOST_CHARACTERS = 2_000_000;
const MILLISECONDS_BETWEEN_EDITS = 3 * 60_000;
/** Losing that much at a stroke is more than typing. */
const MANY_CHARACTERS = 30;

const lastKept = new Map<string, number>();

/** The latest first. */
export async function versionsOf(key: string, profile = currentProfile().id): Promise<Version[]> {
  return parse(await histories.get(recordKey(key, profile))) ?? [];
}

export function keepVersion(
  key: string,
  text: string,
  event: Version["event"],
  profile = currentProfile().id,
): void {
  if (!text.trim() || !profileExists(profile)) return;
  const time = Date.now();
  lastKept.set(recordKey(key, profile), time);
  histories.update(recordKey(key, profile), (record) => {
    const versions = parse(record);
    return versions ? encode(withVersion(versions, { text, time, event }), time) : (record ?? "");
  });
}

/** Keeps the text that an edit replaces, if much of it goes or none was kept for a while. */
export function keepBeforeEdit(key: string, before: string, after: string, profile: string): void {
  const waited = Date.now() - (lastKept.get(recordKey(key, profile)) ?? 0);
  if (charactersLost(before, after) >= Math.min(MANY_CHARACTERS, before.length / 2 + 1)) {
    keepVersion(key, before, "replaced", profile);
  } else if (waited > MILLISECONDS_BETWEEN_EDITS) {
    keepVersion(key, before, "edited", profile);
  }
}

function charactersLost(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let shared = 0;
  while (shared < shorter && before[shared] === after[shared]) shared++;
  for (let end = -1; shared < shorter && before.at(end) === after.at(end); end--) shared++;
  return before.length - shared;
}

/** Null if a newer Récré wrote them. */
function parse(record: string | null): Version[] | null {
  const { state, value } = decode("", record);
  if (state === "newer") return null;
  return Array.isArray(value) ? value : [];
}

/** A text is listed once, and keeps its verdict until it gets another. */
function withVersion(versions: Version[], version: Version): Version[] {
  const twin = versions.find(({ text }) => text === version.text);
  const isChecked = ({ event }: Version) => event === "passed" || event === "failed";
  const latest = twin && isChecked(twin) && !isChecked(version) ? twin : version;
  const all = [latest, ...versions.filter((each) => each !== twin)].slice(0, MOST_VERSIONS);
  let characters = 0;
  return all.filter(({ text }, index) => {
    characters += text.length;
    return index === 0 || characters <= MOST_CHARACTERS;
  });
}
