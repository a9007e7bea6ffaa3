/** Loads Pyodide and installs our Python in it. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import { unpack } from "./archive";
import type { FileSystem } from "./emscripten";

const PYTHON_PATH = "/site";

export async function boot(indexURL: string, archives: Blob[]): Promise<PyodideAPI> {
  const failure = watchInstantiation();
  const contents = Promise.all(archives.map(async (blob) => JSON.parse(await blob.text())));
  disableFinalizers();
  const [loader, engine] = await Promise.all([
    import(`${indexURL}pyodide.js`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(`${indexURL}pyodide.asm.js`),
  ]);
  const loading = loader.loadPyodide({
    indexURL,
    createPyodideModule: engine.default,
    // No package is ever installed.
    lockFileContents: JSON.stringify(NO_PACKAGES),
    packageBaseUrl: indexURL,
    jsglobals: Object.create(null),
    // The same order in sets, in every worker, makes verdicts repeatable.
    env: { PYTHONPATH: PYTHON_PATH, PYTHONHASHSEED: "0" },
    // What matters goes through `recre.browser.streams`.
    stdin: () => null,
    stdout() {},
    stderr() {},
    async fsInit(files) {
      for (const archive of await contents) unpack(archive, files as unknown as FileSystem);
    },
  });
  return Promise.race([loading, failure]);
}

/** Set by `build.mjs`: Pyodide's lock file, emptied. */
declare const NO_PACKAGES: object;

/**
 * When its WebAssembly fails to load, Pyodide only logs a warning and waits forever. It also
 * insists on a MIME type that some static hosts do not send.
 */
function watchInstantiation(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        return await (response.headers.get("Content-Type") === "application/wasm"
          ? instantiateStreaming(response, imports)
          : WebAssembly.instantiate(await response.arrayBuffer(), imports));
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

/** A finalizer that ran after a checkpoint was restored would free another object's memory. */
function disableFinalizers(): void {
  class Inert {
    register() {}
    unregister() {}
  }
  Object.assign(globalThis, { FinalizationRegistry: Inert });
}
