/** Brings files and zips into the folder, and never replaces one that is there. */

import { readBase64 } from "../design";
import { ask } from "../runtime";
import { addFile, base64Of, bytesOf, contentOf, textOf, writeFile } from "../storage";
import { type Folder, hasRoomFor, isProgram, MOST_BYTES, MOST_FILES, wholeFolder } from "./folder";

/** A zip may hold much that is left out, such as a `.git` folder. */
export const LARGEST_ZIP = 4 * MOST_BYTES;

export class NoRoom extends Error {}

export interface Opened {
  /** As they were stored. */
  names: string[];
  /** Why some of a zip's files were left out. */
  problems: string[];
}

const SCRIPT = /(\.(py[w3]?|ipynb))+(\.txt)?$/i;
const isZip = (file: File) => /\.zip$/i.test(file.name);

/** Rejects with `NoRoom`, or with an error that has words. Nothing is then stored. */
export async function openFile(file: File, profile: string): Promise<Opened> {
  if (file.size > (isZip(file) ? LARGEST_ZIP : MOST_BYTES)) throw new NoRoom();
  const name = file.name.normalize();
  if (isZip(file)) return openZip(name, await readBase64(file), profile);
  const content = SCRIPT.test(name)
    ? { text: await ask<string>("sandbox.read", { name, base64: await readBase64(file) }) }
    : contentOf(new Uint8Array(await file.arrayBuffer()));
  if (!hasRoomFor({ [`/${name}`]: content }, profile)) throw new NoRoom();
  return { names: [addFile(name.replace(SCRIPT, ".py"), content, profile)], problems: [] };
}

async function openZip(name: string, base64: string, profile: string): Promise<Opened> {
  const { files, problems } = await ask<{ files: Record<string, string>; problems: string[] }>(
    "sandbox.unzip",
    { name, base64, most_bytes: MOST_BYTES, most_files: MOST_FILES },
  );
  const contents = Object.entries(files).map(([path, base64]) => [
    path,
    contentOf(bytesOf({ base64 })),
  ]);
  const stem = name.replace(/^\.+|\.zip$/gi, "") || "zip";
  const placed = withoutClash(Object.fromEntries(contents), stem, wholeFolder(profile));
  if (!hasRoomFor(placed, profile)) throw new NoRoom();
  for (const [path, content] of Object.entries(placed)) writeFile(path, content, profile);
  return { names: Object.keys(placed), problems };
}

/** A renamed module could not be imported, so a project that clashes gets a subfolder. */
function withoutClash(files: Folder, stem: string, held: Folder): Folder {
  for (let copy = 0; ; copy++) {
    const prefix = ["", `${stem}/`][copy] ?? `${stem}_${copy}/`;
    const moved = Object.entries(files).map(([path, content]) => [prefix + path, content] as const);
    const isFree = moved.every(([path, content]) => {
      const other = Object.hasOwn(held, path) && held[path];
      return !other || base64Of(other) === base64Of(content);
    });
    if (isFree) return Object.fromEntries(moved);
  }
}

/** The one to show first: a `main.py`, or else the longest program that no other imports. */
export function likelyMain(names: string[], folder: Folder): string | undefined {
  const text = (name: string) => textOf(folder[name] ?? null) ?? "";
  const programs = names.filter(isProgram);
  const stemOf = (name: string) => name.replace(/^.*\/|\.py$/g, "");
  const importsOf = (name: string) =>
    (text(name).match(/^(import|from) .*/gm) ?? [])
      .flatMap((line) => line.split(/[\s,.]+/))
      .filter((word) => word !== stemOf(name));
  const imported = new Set(programs.flatMap(importsOf));
  const rank = (name: string) => {
    const stem = stemOf(name);
    if (stem === "main") return 0;
    return imported.has(stem) || /^(fltk|upemtk|davistk)$/.test(stem) ? 2 : 1;
  };
  programs.sort((a, b) => rank(a) - rank(b) || text(b).length - text(a).length);
  return programs[0] ?? names[0];
}
