/** Starts Pyodide with our Python in it, from the memory image when there is one that fits. */

import "./surroundings";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: it has no typings
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Assets } from "../protocol";
import { type Archive, place, unpack } from "./archive";
import { emscriptenOf, type FileSystem } from "./emscripten";
import { openPack } from "./pack";
import settings from "./settings.json";

/** Set by `build.mjs`: Pyodide's lock file, emptied. */
declare const NO_PACKAGES: object;

/** Nothing is fetched from it: see `supply`. */
const NOWHERE = "pack:/";

export interface Booted {
  pyodide: PyodideAPI;
  engine: WebAssembly.Module;
  /** Where the image lay, which is free for another use. */
  vacant?: Uint8Array;
}

export async function boot(assets: Assets): Promise<Booted> {
  const pack = await openPack(assets.pack);
  const engine = Promise.resolve(assets.engine ?? WebAssembly.compile(pack.engine));
  const archive: Archive = JSON.parse(new TextDecoder().decode(assets.sources));
  // The site sends our packages only if they have changed since the pack was made.
  const isOutdated = "/site/recre/__init__.py" in (archive.text ?? {});
  const isWanted = (path: string) => !isOutdated || /\.(pyc|zip)$/.test(path);
  const failure = supply(engine);
  const loading = loadPyodide({
    ...settings,
    _loadSnapshot: isOutdated || assets.withoutImage ? undefined : pack.image,
    indexURL: NOWHERE,
    createPyodideModule,
    // No package is ever installed.
    lockFileContents: JSON.stringify(NO_PACKAGES),
    packageBaseUrl: NOWHERE,
    jsglobals: Object.create(null),
    // What matters goes through `recre.browser.streams`.
    stdin: () => null,
    stdout() {},
    stderr() {},
    async fsInit(files) {
      const disk = files as unknown as FileSystem;
      // Pyodide first writes the empty library that it was given.
      await engine;
      for (const [path, bytes] of Object.entries(pack.files)) {
        if (isWanted(path)) place(path, bytes, disk);
      }
      unpack(archive, disk);
    },
  });
  const pyodide = await Promise.race([loading, failure]);
  readTimeZone(pyodide);
  return { pyodide, engine: await engine, vacant: pack.image };
}

/**
 * Answers Pyodide's two requests, for its library and its engine. The promise rejects if the engine
 * cannot start, where Pyodide would only log a warning and wait forever.
 */
function supply(engine: Promise<WebAssembly.Module>): Promise<never> {
  self.fetch = async () => ({ ok: true, arrayBuffer: async () => new ArrayBuffer(0) }) as Response;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      try {
        const module = await engine;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

/** The C library reads it only once, and the image holds that of the machine that built it. */
function readTimeZone(pyodide: PyodideAPI): void {
  const module = emscriptenOf(pyodide);
  const [standard = 0, summer = 0] = new Uint32Array(module.HEAPU8.buffer, module._tzname, 2);
  module.__tzset_js(module._timezone, module._daylight, standard, summer);
}
