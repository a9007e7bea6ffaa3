/** Fetches what the workers need. */

import { addressOf, request } from "../content/files";
import type { Pack } from "./pack";
import type { Unpacked } from "./unpacker";

/** Set by `build.mjs`: names that carry a hash of their content, from the site's root. */
declare const ASSETS: { worker: string; unpacker: string; pack: string[]; packBytes: number };

export interface Assets {
  pack: Pack;
  /** Our packages' sources and content, as an `Archive` in JSON. */
  sources: Blob;
}

export const workerAddress = (): Promise<string> => addressOf(ASSETS.worker, "text/javascript");

/**
 * Our Python is fetched once, so that every worker of a visit runs the same version. `onProgress`
 * hears what share of the pack has arrived.
 */
export async function loadAssets(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Assets> {
  const [pack, sources] = await Promise.all([
    loadPack(signal, onProgress),
    download("python.json", { signal }).then((response) => response.blob()),
  ]);
  return { pack, sources };
}

/**
 * The pack's names change with its content, so the cache is trusted even where the host says
 * nothing. After a failure it is not: a Wi-Fi's login page may have been stored in a part's place.
 */
let cache: RequestCache = "force-cache";

async function loadPack(signal: AbortSignal, onProgress: (share: number) => void): Promise<Pack> {
  const unpacker = new Worker(await addressOf(ASSETS.unpacker, "text/javascript"));
  const unpacked = new Promise<Pack>((resolve, reject) => {
    unpacker.onmessage = ({ data }: MessageEvent<Unpacked>) =>
      "pack" in data ? resolve(data.pack) : reject(new Error(data.failure));
    unpacker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`${ASSETS.unpacker} did not load`));
    };
  });
  const handOver = (bytes: Uint8Array) => unpacker.postMessage(bytes, [bytes.buffer]);
  try {
    const [pack] = await Promise.all([unpacked, downloadPack(signal, onProgress).then(handOver)]);
    return pack;
  } catch (error) {
    if (!signal.aborted) cache = "reload";
    throw error;
  } finally {
    unpacker.terminate();
  }
}

/** One part after the other, so that a class's Wi-Fi has room for the page's own requests. */
async function downloadPack(signal: AbortSignal, onProgress: (share: number) => void) {
  const bytes = new Uint8Array(ASSETS.packBytes);
  let received = 0;
  for (const part of ASSETS.pack) {
    const { body } = await download(part, { signal, cache });
    const write = (chunk: Uint8Array) => {
      bytes.set(chunk, received);
      received += chunk.length;
      onProgress(received / bytes.length);
    };
    await body?.pipeTo(new WritableStream({ write }));
  }
  if (received !== bytes.length) throw new Error("The pack is incomplete");
  return bytes;
}

async function download(path: string, options: RequestInit): Promise<Response> {
  const response = await request(path, options);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}
