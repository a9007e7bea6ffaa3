/** The free page's folder: programs and data files, each in a record of its own. */

import { base64Of, type FileContent, textOf } from "./bytes";
import { keepBeforeEdit } from "./history";
import { currentProfile } from "./profiles";
import { readStored, storedKeys, writeStored } from "./work";

const FOLDER = "file/";

export const fileKey = (name: string): string => FOLDER + name;

/** In order. A name may hold slashes. */
export function fileNames(profile?: string): string[] {
  return storedKeys(FOLDER, profile)
    .map((key) => key.slice(FOLDER.length))
    .filter((name) => readFile(name, profile));
}

/** The same object for as long as the file is unchanged. */
export function readFile(name: string, profile?: string): FileContent | null {
  return readStored<FileContent | null>(fileKey(name), null, profile);
}

/** Null deletes the file. */
export function writeFile(
  name: string,
  content: FileContent | null,
  profile = currentProfile().id,
): void {
  const before = textOf(readFile(name, profile));
  if (before) keepBeforeEdit(fileKey(name), before, textOf(content) ?? "", profile);
  writeStored(fileKey(name), content, profile);
}

/** Never over another file: a name that is taken gets a number. Returns the name. */
export function addFile(wanted: string, content: FileContent, profile?: string): string {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : wanted.replace(/(\.[^./]*)?$/, `_${copy}$1`);
    const held = readFile(name, profile);
    if (!held) writeFile(name, content, profile);
    if (!held || base64Of(held) === base64Of(content)) return name;
  }
}
