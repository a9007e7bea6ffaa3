/** Starts Pyodide with our Python in it, from the memory image when there is one that fits. */

import "./surroundings";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: it has no typings
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Assets } from "../assets";
import type { Pack } from "../pack";
import { type Archive, unpack, write } from "./archive";
import { emscriptenOf, type FileSystem } from "./emscripten";
import settings from "./settings.json";

/** Set by `build.mjs`: Pyodide's lock file, emptied. */
declare const NO_PACKAGES: object;

/** Nothing is fetched from it: see `supply`. */
const NOWHERE = "pack:/";

export async function boot({ pack, sources }: Assets): Promise<PyodideAPI> {
  const archive: Archive = JSON.parse(await sources.text());
  // The sources may have been edited since the build.
  const fits = pack.image?.fingerprint === archive.text?.["/site/fingerprint"];
  const failure = supply(pack);
  const loading = loadPyodide({
    ...settings,
    _loadSnapshot: fits ? pack.image?.memory : undefined,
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
    async fsInit(disk) {
      const files = disk as unknown as FileSystem;
      unpack(archive, files);
      for (const [path, data] of Object.entries(pack.bytecode)) write(path, data, files);
    },
  });
  const pyodide = await Promise.race([loading, failure]);
  readTimeZone(pyodide);
  // Pyodide would keep the pack alive through its settings.
  structuredClone(null, { transfer: [pack.library.buffer] });
  return pyodide;
}

/**
 * Answers Pyodide's two requests, for its library and its engine. The promise rejects if the engine
 * cannot start, where Pyodide would only log a warning and wait forever.
 */
function supply({ engine, library }: Pack): Promise<never> {
  const fetch = async () => ({ ok: true, arrayBuffer: async () => library });
  Object.assign(globalThis, { fetch });
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const instance = WebAssembly.instantiate(engine, imports);
      instance.catch(reject);
      return { module: engine, instance: await instance };
    };
  });
}

/** The C library reads it only once, and the image holds that of the machine that built it. */
function readTimeZone(pyodide: PyodideAPI): void {
  const module = emscriptenOf(pyodide);
  const [standard = 0, summer = 0] = new Uint32Array(module.HEAP8.buffer, module._tzname, 2);
  module.__tzset_js(module._timezone, module._daylight, standard, summer);
}
