/** Writes files on Python's disk. */

import { decodeBase64 } from "../../content/base64";
import type { FileSystem } from "./emscripten";

/** Files by absolute path, as `recre.site.bundle` writes them. */
export interface Archive {
  text?: Record<string, string>;
  base64?: Record<string, string>;
}

export function unpack({ text = {}, base64 = {} }: Archive, files: FileSystem): void {
  const encoder = new TextEncoder();
  for (const [path, content] of Object.entries(text)) write(path, encoder.encode(content), files);
  for (const [path, content] of Object.entries(base64)) write(path, decodeBase64(content), files);
}

export function write(path: string, data: Uint8Array, files: FileSystem): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, data);
}
