/** Fetches what the workers need. */

import { addressOf, request } from "../content/files";
import type { Assets } from "./protocol";

/** Set by `build.mjs`: names that carry a hash of their content, from the site's root. */
declare const ASSETS: { worker: string; pack: string[]; packBytes: number };

export const workerAddress = (): Promise<string> => addressOf(ASSETS.worker, "text/javascript");

export interface Loading {
  signal: AbortSignal;
  /** Hears what share of the pack has arrived. */
  onProgress(share: number): void;
  /** After a failure: a Wi-Fi's login page may have been cached in the pack's place. */
  afresh: boolean;
}

/** Our Python is fetched once, so that every worker of a visit runs the same version. */
export async function loadAssets(loading: Loading): Promise<Assets> {
  const [pack, sources] = await Promise.all([
    downloadPack(loading),
    download("python.json", { signal: loading.signal }).then((file) => file.arrayBuffer()),
  ]);
  return { pack, sources };
}

/** One part after the other, so that a class's Wi-Fi has room for the page's own requests. */
async function downloadPack({ signal, onProgress, afresh }: Loading): Promise<Uint8Array> {
  const bytes = new Uint8Array(ASSETS.packBytes);
  let received = 0;
  function write(chunk: Uint8Array): void {
    bytes.set(chunk, received);
    received += chunk.length;
    onProgress(received / bytes.length);
  }
  for (const part of ASSETS.pack) {
    // Its name changes with its content, though a plain host does not say so.
    const { body } = await download(part, { signal, cache: afresh ? "reload" : "force-cache" });
    await body?.pipeTo(new WritableStream({ write }));
  }
  if (received !== bytes.length) throw new Error("Python's files arrived incomplete");
  return bytes;
}

async function download(path: string, options: RequestInit): Promise<Response> {
  const response = await request(path, options);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}
