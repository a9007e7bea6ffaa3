/**
 * Does at build time what a worker would spend its start on: it compiles Python's sources, imports
 * ours, and saves the memory that results. All of it runs in Pyodide, whose bytecode it must be.
 */

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { loadPyodide } from "pyodide";
import settings from "../src/runtime/worker/settings.json" with { type: "json" };
import { PYODIDE, SOURCES, WEB } from "./files.mjs";

const PREPARATION = await readFile(path.join(WEB, "build/preparation.py"), "utf8");

/** The pack's entries, as `src/runtime/worker/pack.ts` reads them, and which sources they hold. */
export async function preparePython({ withOurs }) {
  const engine = await readFile(path.join(PYODIDE, "pyodide.asm.wasm"));
  const compiler = await loadPyodide();
  compiler.runPython(PREPARATION);
  const call = (name, ...values) =>
    compiler.globals
      .get(name)(...values)
      .toJs();
  const library = call("compile_library");
  const common = { engine, [compiler.globals.get("LIBRARY")]: library };
  if (!withOurs) return { entries: common, sources: "quick" };

  compiler.mountNodeFS("/sources", SOURCES);
  const [files, sources] = call("our_files", "/sources");
  const bytecode = call("compile_ours", compiler.toPy(files));
  const image = await memoryImage(library, { ...files, ...bytecode });
  return { entries: { ...common, ...files, ...bytecode, image }, sources };
}

/** The disk must be the one that a worker has, since the memory remembers where things lie. */
async function memoryImage(library, files) {
  const scratch = await mkdtemp(path.join(tmpdir(), "recre-"));
  const stdLibURL = path.join(scratch, "library.zip");
  await writeFile(stdLibURL, library);
  const pyodide = await loadPyodide({
    ...structuredClone(settings),
    _makeSnapshot: true,
    jsglobals: Object.create(null),
    stdLibURL,
    fsInit(disk) {
      for (const [name, content] of Object.entries(files)) {
        disk.mkdirTree(path.posix.dirname(name));
        disk.writeFile(name, content);
      }
    },
  });
  await rm(scratch, { recursive: true });
  pyodide.runPython("import recre.browser.host as host; host.startup.warm_up(); del host");
  return pyodide.makeMemorySnapshot();
}
