/** Reads what `build/pack.mjs` makes: all that a worker needs but our own sources. */

import { decompress } from "./zstandard";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Pack {
  /** Python itself, in WebAssembly. */
  engine: Bytes;
  /** The standard library and our modules' bytecode, by path. */
  files: Record<string, Bytes>;
  /** Python's memory, saved once our modules were imported. A quick build has none. */
  image?: Bytes;
  /** That of the sources that the image was made from. */
  fingerprint: string;
}

export async function openPack(compressed: Uint8Array): Promise<Pack> {
  const bytes = await decompress(compressed);
  const decoder = new TextDecoder();
  let offset = 0;
  function take(size: number): Bytes {
    const piece = bytes.subarray(offset, offset + size);
    offset += Math.ceil(size / 4) * 4;
    return piece;
  }
  const firstLine = take(bytes.indexOf("\n".charCodeAt(0)) + 1);
  const sizes: [string, number][] = JSON.parse(decoder.decode(firstLine));
  const entries = Object.fromEntries(sizes.map(([name, size]) => [name, take(size)]));
  const { engine, image, fingerprint, ...files } = entries;
  return { engine: engine as Bytes, files, image, fingerprint: decoder.decode(fingerprint) };
}
