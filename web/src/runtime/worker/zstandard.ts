import { ZSTDDecoder } from "zstddec";
import { decodeBase64 } from "../../content/base64";

interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  ZSTD_findDecompressedSize(source: number, size: number): bigint;
  ZSTD_decompress(target: number, room: number, source: number, size: number): number;
}

let decoder: Exports;

/** Its own `decode` copies the result out of a memory that it never frees. */
class InPlace extends ZSTDDecoder {
  override _init(result: WebAssembly.WebAssemblyInstantiatedSource): void {
    decoder = result.instance.exports as unknown as Exports;
    super._init(result);
  }
}

// It fetches its own code from a `data:` address, which our security policy forbids.
self.fetch = async (address) => new Response(decodeBase64(String(address).split(",")[1] ?? ""));
const started = new InPlace().init();

/** The result lies in the decoder's memory, and a second call may spoil it. */
export async function decompress(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  await started;
  const source = decoder.malloc(bytes.length);
  new Uint8Array(decoder.memory.buffer).set(bytes, source);
  const size = Number(decoder.ZSTD_findDecompressedSize(source, bytes.length));
  const target = size > 0 ? decoder.malloc(size) : 0;
  if (!target || decoder.ZSTD_decompress(target, size, source, bytes.length) !== size) {
    throw new Error("Python's files arrived damaged");
  }
  return new Uint8Array(decoder.memory.buffer, target, size);
}
