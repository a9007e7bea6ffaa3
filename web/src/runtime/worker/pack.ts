/** Reads what `build/pack.mjs` makes: all that a worker needs. */

import { decompress } from "./zstandard";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Pack {
  /** Python itself, in WebAssembly. */
  engine: Bytes;
  /** The standard library, our packages and their bytecode, by path. */
  files: Record<string, Bytes>;
  /** Python's memory, saved once our modules were imported. A quick build has none. */
  image?: Bytes;
}

export async function openPack(compressed: Uint8Array): Promise<Pack> {
  const bytes = await decompress(compressed);
  let offset = 0;
  function take(size: number): Bytes {
    const piece = bytes.subarray(offset, offset + size);
    offset += Math.ceil(size / 4) * 4;
    return piece;
  }
  const firstLine = take(bytes.indexOf("\n".charCodeAt(0)) + 1);
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(firstLine));
  const entries = Object.fromEntries(sizes.map(([name, size]) => [name, take(size)]));
  const { engine, image, ...files } = entries;
  return { engine: engine as Bytes, files, image };
}
