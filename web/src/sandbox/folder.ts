/** The free page's files as a whole: their names, their limits, and what a run is given. */

import { type FileContent, fileNames, readFile, textOf } from "../storage";

export const MOST_BYTES = 25_000_000;
export const MOST_FILES = 1000;

export type Folder = Record<string, FileContent>;

export const isProgram = (name: string) => name.endsWith(".py");

export function wholeFolder(profile?: string): Folder {
  return Object.fromEntries(
    fileNames(profile).map((name) => [name, readFile(name, profile) as FileContent]),
  );
}

const sizes = new WeakMap<FileContent, number>();

/** In bytes. */
export function sizeOf(content: FileContent): number {
  if ("base64" in content) {
    const padding = content.base64.slice(-2).split("=").length - 1;
    return (content.base64.length * 3) / 4 - padding;
  }
  if (!sizes.has(content)) sizes.set(content, new Blob([content.text]).size);
  return sizes.get(content) ?? 0;
}

export const totalSize = (folder: Folder) =>
  Object.values(folder).reduce((sum, content) => sum + sizeOf(content), 0);

/** A folder that is already past a limit may still change, as long as it does not grow. */
export function hasRoomFor(files: Folder, profile?: string): boolean {
  const before = wholeFolder(profile);
  const after = { ...before, ...files };
  const count = (folder: Folder) => Object.keys(folder).length;
  return (
    totalSize(after) <= Math.max(MOST_BYTES, totalSize(before)) &&
    count(after) <= Math.max(MOST_FILES, count(before))
  );
}

/** As the editor holds it, or null if it is not text. */
export function shownText(content: FileContent | null): string | null {
  const text = textOf(content);
  return text === null ? null : text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** A path inside the folder. With no extension, it keeps that of the name that it replaces. */
export function tidyName(typed: string, replaced: string): string {
  const parts = typed.normalize().split(/[\\/]/);
  const name = parts
    .map((part) => part.trim())
    .filter((part) => !/^\.*$/.test(part))
    .join("/");
  const extension = /\.[a-z]\w*$/i;
  if (!name) return replaced;
  return extension.test(name) ? name : name + (replaced.match(extension)?.[0] ?? "");
}
