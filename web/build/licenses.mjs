/** Gathers the licence of everything that the site carries into one text. */

import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { MODULES, WEB } from "./files.mjs";

const PACKAGE = /node_modules\/((?:@[^/]+\/)?[^/]+)\/(?!.*node_modules)/;

/** `inputs` are the paths of the files that went into the bundles. */
export async function licenses(inputs) {
  const packages = new Set(inputs.flatMap((input) => input.match(PACKAGE)?.[1] ?? []));
  // It ships no licence file: see web/licenses.
  packages.delete("pyodide");
  const folder = path.join(WEB, "licenses");
  const sections = await Promise.all([
    section("Récré", path.join(WEB, "../LICENSE")),
    section("What it bundles", path.join(WEB, "../NOTICES.md")),
    ...[...packages].sort().map(packageSection),
    ...(await readdir(folder))
      .sort()
      .map((name) => section(path.parse(name).name, path.join(folder, name))),
  ]);
  return sections.join("\n\n");
}

async function packageSection(name) {
  const folder = path.join(MODULES, name);
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file`);
  const { version } = JSON.parse(await readFile(path.join(folder, "package.json"), "utf8"));
  return section(`${name} ${version}`, path.join(folder, file));
}

async function section(title, file) {
  const rule = "=".repeat(80);
  return `${rule}\n${title}\n${rule}\n\n${(await readFile(file, "utf8")).trimEnd()}\n`;
}
