/**
 * The pack: Python's engine, its library, our packages and the memory image, compressed as one.
 * The image repeats much of the rest, which only a single stream with a long memory can exploit.
 *
 * It is a line of JSON that gives each entry's size, then the entries, each padded to a multiple of
 * four bytes. `src/runtime/worker/pack.ts` reads it.
 */

import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { constants, zstdCompressSync } from "node:zlib";
import { fingerprint, MODULES, PYODIDE, SOURCES, WEB } from "./files.mjs";
import { preparePython } from "./python.mjs";

const CACHE = path.join(MODULES, ".cache/recre");
const KEPT_MILLISECONDS = 24 * 3600 * 1000;

/** Firefox's memory cache, which is all that a private window has, takes no file over 5 MB. */
const PART_BYTES = 4_000_000;

const FAST = { [constants.ZSTD_c_compressionLevel]: 1 };
/** Smaller than level 16 gives, in less time. */
const SMALL = {
  [constants.ZSTD_c_strategy]: constants.ZSTD_btultra,
  [constants.ZSTD_c_minMatch]: 3,
  [constants.ZSTD_c_searchLog]: 3,
  [constants.ZSTD_c_targetLength]: 64,
  [constants.ZSTD_c_chainLog]: 22,
  [constants.ZSTD_c_hashLog]: 22,
  [constants.ZSTD_c_windowLog]: 26,
  [constants.ZSTD_c_enableLongDistanceMatching]: 1,
  [constants.ZSTD_c_ldmMinMatch]: 32,
};

/**
 * The pack's parts, by their path in the site. The path tells `recre.site.bundle` which sources the
 * pack holds. A quick one holds none.
 */
export async function packParts({ quick }) {
  const { sources, base64 } = await cached(await inputs(quick), async () => {
    const { entries, sources } = await preparePython({ withOurs: !quick });
    const compressed = zstdCompressSync(join(entries), { params: quick ? FAST : SMALL });
    return { sources, base64: compressed.toString("base64") };
  });
  const pack = Buffer.from(base64, "base64");
  const name = `assets/python-${sources}-${fingerprint(pack)}`;
  return Array.from({ length: Math.ceil(pack.length / PART_BYTES) }, (_, index) => [
    `${name}.${index}.bin`,
    pack.subarray(index * PART_BYTES, (index + 1) * PART_BYTES),
  ]);
}

function join(entries) {
  const sizes = Object.entries(entries).map(([name, content]) => [name, content.length]);
  const pieces = [Buffer.from(`${JSON.stringify(sizes)}\n`), ...Object.values(entries)];
  // Pyodide reads the image in place, four bytes at a time.
  return Buffer.concat(pieces.flatMap((piece) => [piece, Buffer.alloc(-piece.length & 3)]));
}

/** A fingerprint of all that the pack is made from. */
async function inputs(quick) {
  const files = [
    path.join(PYODIDE, "package.json"),
    path.join(WEB, "src/runtime/worker/settings.json"),
    ...["pack.mjs", "python.mjs", "preparation.py"].map((name) => path.join(WEB, "build", name)),
    ...(quick ? [] : await sourceFiles()),
  ];
  const names = files.map((file) => path.relative(WEB, file));
  return fingerprint(...names, ...(await Promise.all(files.map((file) => readFile(file)))));
}

async function sourceFiles() {
  return (await readdir(SOURCES, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => !/__pycache__|^recre.site.static/.test(path.relative(SOURCES, file)))
    .sort();
}

async function cached(key, make) {
  const file = path.join(CACHE, `pack-${key}.json`);
  const known = await readFile(file).catch(() => null);
  if (known) return JSON.parse(known);
  const made = await make();
  await mkdir(CACHE, { recursive: true });
  await forgetOld();
  await writeFile(`${file}.${process.pid}`, JSON.stringify(made));
  await rename(`${file}.${process.pid}`, file);
  return made;
}

async function forgetOld() {
  for (const name of await readdir(CACHE)) {
    const file = path.join(CACHE, name);
    const details = await stat(file).catch(() => null);
    if (Date.now() - details?.mtimeMs > KEPT_MILLISECONDS) await rm(file, { force: true });
  }
}
