/** Writes an archive's files on Python's disk. */

import type { FileSystem } from "./emscripten";

/** Files by absolute path, as `recre.site.bundle` and `build/bytecode.mjs` write them. */
export interface Archive {
  text?: Record<string, string>;
  base64?: Record<string, string>;
}

/** Taken before `lockdown` removes it: an exercise's archive comes later. */
const decode = atob.bind(globalThis);

export function unpack({ text = {}, base64 = {} }: Archive, files: FileSystem): void {
  const write = (path: string, data: Uint8Array) => {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, data);
  };
  for (const [path, content] of Object.entries(text))
    write(path, new TextEncoder().encode(content));
  for (const [path, content] of Object.entries(base64)) write(path, decodeBase64(content));
}

function decodeBase64(encoded: string): Uint8Array {
  const binary = decode(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
