/** All of a profile's work as one zip. It is imported late, since most visits make none. */

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const MANIFEST = "recre-work.json";
const PROGRAMS = "programs/";
const FORMAT = 2;

const MOST_BYTES = 100 * 2 ** 20;
const MOST_FILES = 5000;

export type NamedBytes = [name: string, bytes: Uint8Array];

export interface Archive {
  student: string | null;
  /** One for each activity. */
  answerFiles: NamedBytes[];
  /** The free page's files, which are never graded. */
  programs: NamedBytes[];
}

export type ArchiveFault = "foreign" | "newer" | "overflowing";

export function pack({ student, answerFiles, programs }: Archive): Uint8Array<ArrayBuffer> {
  const manifest = strToU8(JSON.stringify({ format: FORMAT, student }));
  const inFolder = programs.map(([name, bytes]): NamedBytes => [PROGRAMS + name, bytes]);
  return zipOf([[MANIFEST, manifest], ...answerFiles, ...inFolder]);
}

export function zipOf(files: NamedBytes[]): Uint8Array<ArrayBuffer> {
  const entries = new Map<string, Uint8Array>();
  for (const [name, bytes] of files) {
    let path = harmless(name);
    while (entries.has(path)) path = path.replace(/[^/]*$/, "_$&");
    entries.set(path, bytes);
  }
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}

/** A student may name a program anything, and it must still unpack inside its folder. */
function harmless(name: string): string {
  return name
    .split(/[\\/]/)
    .map((part) => (/^\.{0,2}$/.test(part) ? "_" : part))
    .join("/");
}

/** Takes our zip, even after it was unpacked and its folder zipped again. */
export function unpack(zip: Uint8Array): Archive | ArchiveFault {
  let [bytes, count] = [0, 0];
  const isTooMuch = () => bytes > MOST_BYTES || count > MOST_FILES;
  try {
    const unzipped = unzipSync(zip, {
      filter({ name, originalSize }) {
        [bytes, count] = [bytes + originalSize, count + 1];
        return !isTooMuch() && !/\/$|(^|\/)(__MACOSX\/|\.DS_Store$)/.test(name);
      },
    });
    return isTooMuch() ? "overflowing" : sorted(Object.entries(unzipped));
  } catch {
    return "foreign";
  }
}

function sorted(entries: NamedBytes[]): Archive | ArchiveFault {
  const [manifest] = entries
    .filter(([name]) => name.split("/").at(-1) === MANIFEST)
    .sort(([one], [other]) => one.length - other.length);
  if (!manifest) return "foreign";
  const { format, student } = JSON.parse(strFromU8(manifest[1]));
  if (format > FORMAT) return "newer";
  const root = manifest[0].slice(0, -MANIFEST.length);
  const under = (folder: string) =>
    entries
      .filter(([name]) => name.startsWith(folder))
      .map(([name, bytes]): NamedBytes => [name.slice(folder.length).normalize(), bytes]);
  return {
    student: typeof student === "string" ? student : null,
    answerFiles: under(root).filter(([name]) => /^[^/]+\.py$/.test(name)),
    programs: under(root + PROGRAMS),
  };
}
