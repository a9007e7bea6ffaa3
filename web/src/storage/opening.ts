/** What must happen before a profile's work is shown or packed. */

import type { FileContent } from "./bytes";
import { addFile } from "./files";
import { folderOf } from "./profiles";
import { load, recover, stored } from "./records";
import { readStored, writeStored } from "./work";

/** A browser whose IndexedDB never answers must still show the page. */
const PATIENCE_MILLISECONDS = 3000;

let recovery: Promise<unknown> | undefined;

/** Resolves, to its id, once all of the profile's work can be read. */
export async function openProfile(id: string): Promise<string> {
  recovery ??= Promise.race([
    recover(),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS)),
  ]);
  await recovery;
  await load(folderOf(id));
  await splitList("sandbox/files", id);
  await splitList("canvas/images", id);
  return id;
}

type ListedFile = { name: string; text: string } | { name: string; data: string };

/** Format 1 kept a list of files in one record. It goes only once each file is stored. */
async function splitList(key: string, profile: string): Promise<void> {
  const files = readStored<ListedFile[]>(key, [], profile);
  if (files.length === 0 || !files.every((file) => typeof file?.name === "string")) return;
  for (const file of files) {
    const content: FileContent = "text" in file ? { text: file.text } : { base64: file.data };
    addFile(file.name, content, profile);
  }
  if (await stored()) writeStored(key, null, profile);
}
