/**
 * A rival is the other version of an answer or a file, until the student chooses. It is work like
 * any other, so it reaches the server and the student's other computers.
 */

import {
  addFile,
  type FileContent,
  fileKey,
  keepVersion,
  readStored,
  storedKeys,
  textOf,
  writeStored,
} from "../../storage";
import { fingerprint } from "../../storage/fingerprint";

export type Work = string | FileContent;

export interface Rival {
  /** Where the rival itself is kept. */
  id: string;
  /** The answer or the file that it is a version of. */
  key: string;
  value: Work;
}

export const RIVALS = "rival/";

/** Other records are settings and progress, which are not worth a question. */
export const isWritten = (key: string): boolean => /^(answer|file)\//.test(key);

export const textOfWork = (work: Work | null): string | null =>
  typeof work === "string" ? work : textOf(work);

/** Named after its content, so that two tabs that meet the same disagreement keep it once. */
export function keepRival(key: string, value: unknown, profile: string): void {
  writeStored(RIVALS + fingerprint([key, value]), { key, value }, profile);
}

export function rivalsOf(profile: string): Rival[] {
  return storedKeys(RIVALS, profile).flatMap((id) => {
    const rival = readStored<Omit<Rival, "id"> | null>(id, null, profile);
    return rival ? [{ ...rival, id }] : [];
  });
}

/** The text that is not chosen stays among this browser's earlier versions. */
export function choose(rival: Rival, chosen: "current" | "rival", profile: string): void {
  const current = readStored<Work | null>(rival.key, null, profile);
  const dropped = textOfWork(chosen === "rival" ? current : rival.value);
  if (dropped) keepVersion(rival.key, dropped, "replaced", profile);
  if (chosen === "rival") writeStored(rival.key, rival.value, profile);
  writeStored(rival.id, null, profile);
}

/** For a file, whose other version gets a name with a number. */
export function keepBoth({ id, key, value }: Rival, profile: string): void {
  addFile(key.slice(fileKey("").length), value as FileContent, profile);
  writeStored(id, null, profile);
}
