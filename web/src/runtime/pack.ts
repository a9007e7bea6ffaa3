/** What `build/pack.mjs` makes: all that a worker needs but our own sources. */

export interface Pack {
  /** Compiled once, so that each worker profits from what the others have warmed up. */
  engine: WebAssembly.Module;
  /** The standard library, as a zip. */
  library: Uint8Array;
  /** Our modules' bytecode, by path. */
  bytecode: Record<string, Uint8Array>;
  image?: Image;
}

/** Python's memory, saved once our modules were imported. */
export interface Image {
  memory: Uint8Array;
  /** That of the sources that it was made from. */
  fingerprint: string;
}

export async function readPack(bytes: Uint8Array<ArrayBuffer>): Promise<Pack> {
  const decoder = new TextDecoder();
  let offset = 0;
  function take(size: number) {
    const piece = bytes.subarray(offset, offset + size);
    offset += Math.ceil(size / 4) * 4;
    return piece;
  }
  const firstLine = take(bytes.indexOf("\n".charCodeAt(0)) + 1);
  const sizes: [string, number][] = JSON.parse(decoder.decode(firstLine));
  const entries = Object.fromEntries(sizes.map(([name, size]) => [name, take(size)]));
  const { engine, library, image, fingerprint, ...bytecode } = entries;
  if (!engine || !library || offset !== bytes.length) throw new Error("The pack is damaged");
  return {
    engine: await WebAssembly.compile(engine),
    library,
    bytecode,
    image: image && { memory: image, fingerprint: decoder.decode(fingerprint) },
  };
}
