/** The files that a teacher drops or chooses: an archive, or a whole folder. */

import { readBase64 } from "../design";
import { LESSON_EXTENSION } from "../lessons/file";

/** Files by their path within what was picked. */
export type Picked = Map<string, File>;

/** Everything crosses to Python at once, and its memory is bounded. */
export const MOST_MEGABYTES = 50;

export function fromInput(files: Iterable<File>): Picked {
  return new Map([...files].map((file) => [file.webkitRelativePath || file.name, file]));
}

export async function fromDrop({ items, files }: DataTransfer): Promise<Picked> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return fromInput(files);
  return new Map((await Promise.all(entries.map(filesIn))).flat());
}

async function filesIn(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: [string, File][] = [];
  // A reader gives a folder's entries in batches, the last of which is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

interface Separated {
  work: Picked;
  worksheet: Picked;
  lesson?: File;
  marks?: File;
}

/**
 * Dropped with the class's work, or alone, a TOML file is a lesson. A CSV one is Moodle's worksheet,
 * unless it is named as the teacher's marks are.
 */
export function separate(picked: Picked): Separated {
  const ofKind = (extension: string) =>
    [...picked].filter(([path]) => !path.includes("/") && path.toLowerCase().endsWith(extension));
  const [tables, lessons] = [ofKind(".csv"), ofKind(LESSON_EXTENSION)];
  const others = new Map([...tables, ...lessons]);
  const isMarks = ([path]: [string, File]) => /^marks\b/i.test(path);
  return {
    work: new Map([...picked].filter(([path]) => !others.has(path))),
    worksheet: new Map(tables.filter((table) => !isMarks(table)).slice(0, 1)),
    lesson: lessons[0]?.[1],
    marks: tables.find(isMarks)?.[1],
  };
}

export function isTooLarge(picked: Picked): boolean {
  return [...picked.values()].reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES * 1e6;
}

export function nameOf(picked: Picked): string {
  return [...new Set([...picked.keys()].map((path) => path.split("/")[0]))].slice(0, 3).join(", ");
}

export async function encode(picked: Picked): Promise<Record<string, string>> {
  const pairs = [...picked].map(async ([path, file]) => [path, await readBase64(file)]);
  return Object.fromEntries(await Promise.all(pairs));
}
