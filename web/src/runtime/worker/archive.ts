/** Puts files on Python's disk. */

import { decodeBase64 } from "../../content/base64";
import type { FileNode, FileSystem } from "./emscripten";

/** Files by absolute path, as `recre.site.bundle` writes them. */
export interface Archive {
  text?: Record<string, string>;
  base64?: Record<string, string>;
}

const FILE_MODE = 0o100666;
const FOLDER_MODE = 0o40777;

export function unpack({ text = {}, base64 = {} }: Archive, disk: FileSystem): void {
  const encoder = new TextEncoder();
  for (const [path, content] of Object.entries(text)) place(path, encoder.encode(content), disk);
  for (const [path, content] of Object.entries(base64)) place(path, decodeBase64(content), disk);
}

/** The bytes become the file's own. `writeFile` would copy them, and is ten times slower. */
export function place(path: string, bytes: Uint8Array, disk: FileSystem): void {
  const names = path.split("/").slice(1);
  const file = names.reduce(
    (folder, name, depth) =>
      entry(folder, name, depth < names.length - 1 ? FOLDER_MODE : FILE_MODE),
    disk.root,
  );
  Object.assign(file, { contents: bytes, usedBytes: bytes.length });
}

function entry(folder: FileNode, name: string, mode: number): FileNode {
  const children = folder.contents as Record<string, FileNode>;
  const known = Object.hasOwn(children, name) && children[name];
  return known || folder.node_ops.mknod(folder, name, mode, 0);
}
