/** A worker that decompresses the pack, and is then ended: the decoder never frees its memory. */

import { ZSTDDecoder } from "zstddec";
import { decodeBase64 } from "../content/base64";
import { type Pack, readPack } from "./pack";

export type Unpacked = { pack: Pack } | { failure: string };

// The decoder fetches its own code from a `data:` address, which our security policy forbids.
self.fetch = async (address) => new Response(decodeBase64(String(address).split(",")[1] ?? ""));
const decoder = new ZSTDDecoder();
const started = decoder.init();

self.onmessage = async ({ data: compressed }) => {
  try {
    await started;
    const bytes = decoder.decode(compressed) as Uint8Array<ArrayBuffer>;
    const pack = await readPack(bytes);
    self.postMessage({ pack } satisfies Unpacked, { transfer: [bytes.buffer] });
  } catch (error) {
    self.postMessage({ failure: String(error) } satisfies Unpacked);
  }
};
