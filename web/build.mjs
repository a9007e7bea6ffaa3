/**
 * Builds the page and gathers Pyodide. `recre.site` adds the content and our Python to the result.
 *
 *     node build.mjs [FOLDER] [--quick]
 *
 * `--quick` leaves out our packages and the memory image: the build is faster, the page slower.
 */

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { PYODIDE, SOURCES, WEB } from "./build/files.mjs";
import { licenses } from "./build/licenses.mjs";
import { packParts } from "./build/pack.mjs";
import { selfContained } from "./build/single-file.mjs";

const INDEX = await readFile(path.join(WEB, "index.html"), "utf8");
const ICON = await readFile(path.join(WEB, "icon.svg"));

/** The site's files, by their path from its root. What is under assets/ is named by its hash. */
const site = new Map();
const bundledInputs = [];

/** A question shows once the workbench and its activity's view have both arrived. */
const EARLY = /^src\/(workbench|activities\/[^/]+)\/index\.tsx$/;

async function addPython({ quick }) {
  const parts = await packParts({ quick });
  for (const [name, content] of parts) site.set(name, content);
  return {
    worker: await addWorker(),
    pack: parts.map(([name]) => name),
    packBytes: parts.reduce((sum, [, content]) => sum + content.length, 0),
  };
}

/** Not a module, which a page opened from the disk could not start. */
async function addWorker() {
  const { info } = JSON.parse(await readFile(path.join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const { script } = await addBundle("src/runtime/worker/main.ts", "worker", {
    format: "iife",
    define: { NO_PACKAGES: JSON.stringify({ info, packages: {} }), "import.meta.url": '""' },
    // Pyodide also runs in Node, and can load libraries that bring JavaScript of their own.
    external: ["node:*", "ws"],
    logOverride: { "direct-eval": "silent" },
  });
  return script;
}

async function bundle(entry, name, options) {
  const result = await build({
    absWorkingDir: WEB,
    entryPoints: { [name]: entry },
    outdir: "assets",
    entryNames: "[name]-[hash]",
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    charset: "utf8",
    loader: { ".woff2": "file" },
    metafile: true,
    write: false,
    ...options,
  });
  bundledInputs.push(...Object.keys(result.metafile.inputs));
  return result;
}

/** Returns the paths of the entry's script and style sheet, and esbuild's account of its output. */
async function addBundle(entry, name, options) {
  const { outputFiles, metafile } = await bundle(entry, name, options);
  const { outputs } = metafile;
  const script = Object.keys(outputs).find((output) => outputs[output].entryPoint === entry);
  const styles = outputs[script].cssBundle;
  for (const file of outputFiles) {
    const output = path.relative(WEB, file.path).replaceAll(path.sep, "/");
    // The entry's style sheet already holds those of its chunks.
    if (output === styles || !output.endsWith(".css")) site.set(output, file.contents);
  }
  return { script, styles, outputs };
}

/** The chunks that the first screen and the editor need, to be fetched side by side. */
function earlyChunks({ script, outputs }) {
  const entries = Object.keys(outputs).filter((name) => EARLY.test(outputs[name].entryPoint));
  const chunks = new Set([script, ...entries]);
  for (const chunk of chunks) {
    for (const { kind, path } of outputs[chunk].imports) {
      if (kind === "import-statement") chunks.add(path);
    }
  }
  return [...chunks].slice(1);
}

async function addPage(define) {
  const page = await addBundle("src/main.tsx", "page", { define, splitting: true });
  const preloads = earlyChunks(page).map((chunk) => `<link rel="modulepreload" href="${chunk}">`);
  const html = INDEX.replace("app/main.css", page.styles)
    .replace("app/main.js", page.script)
    .replace("<!-- preload -->", preloads.join("\n    "));
  site.set("index.html", html);
  site.set("icon.svg", ICON);
}

async function addSingleFilePage(define) {
  const loader = { ".woff2": "dataurl" };
  const { outputFiles } = await bundle("src/main.tsx", "page", { define, loader });
  const text = (suffix) => outputFiles.find((file) => file.path.endsWith(suffix)).text;
  const parts = { script: text(".js"), styles: text(".css"), icon: ICON };
  site.set("single-file.html", selfContained(INDEX, parts));
}

async function write(folder) {
  await rm(path.join(folder, "assets"), { recursive: true, force: true });
  for (const [name, content] of site) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
}

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});
const define = { ASSETS: JSON.stringify(await addPython(values)) };
await addPage(define);
await addSingleFilePage(define);
// It must lie at the root, under a lasting name, to look after the whole site.
await addBundle("src/runtime/offline/service-worker.ts", "service-worker", {
  outdir: ".",
  entryNames: "[name]",
  format: "iife",
});
site.set("licenses.txt", await licenses(bundledInputs));
await write(positionals[0] ?? path.join(SOURCES, "recre/site/static"));
