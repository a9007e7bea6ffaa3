/** Starts interpreters, from assets that it fetches once. */

import { loadAssets, workerAddress } from "./assets";
import { causeOf } from "./errors";
import { Interpreter } from "./interpreter";
import { underServiceWorker } from "./offline/register";
import type { Assets } from "./protocol";
import { bestLink } from "./sender";

const REHEARSAL = { route: "startup.rehearse", params: {} };

export class Launcher {
  private assets?: Assets;
  private afresh = false;
  private started = 0;

  /** `onProgress` hears what share of the download has arrived, from 0 on. */
  constructor(private readonly onProgress: (share: number) => void) {}

  /** From the memory image, or else without it. */
  async launch(signal: AbortSignal): Promise<Interpreter> {
    if (!this.assets) this.onProgress(0);
    // A worker made too early would not have its mailbox.
    if (bestLink() === "mailbox") await underServiceWorker();
    const script = await workerAddress();
    signal.throwIfAborted();
    try {
      return await this.start(script, this.load(signal), signal);
    } catch (error) {
      if (signal.aborted || !this.assets || this.assets.withoutImage) throw error;
      const plain = Promise.resolve({ ...this.assets, withoutImage: true });
      const interpreter = await this.start(script, plain, signal);
      console.warn("Python did not start from its memory image:", causeOf(error));
      return interpreter;
    }
  }

  /** The next launch downloads everything again, and trusts no cache. */
  forget(): void {
    this.assets = undefined;
    this.afresh = true;
  }

  private async load(signal: AbortSignal): Promise<Assets> {
    this.assets ??= await loadAssets({ signal, onProgress: this.onProgress, afresh: this.afresh });
    return this.assets;
  }

  private async start(script: string, assets: Promise<Assets>, signal: AbortSignal) {
    const interpreter = new Interpreter(script, assets);
    signal.onabort = () => interpreter.kill(signal.reason);
    const engine = await interpreter.ready;
    this.assets = { ...(await assets), engine };
    // The first spare is seldom awaited, and the engine that it warms up is that of all the others.
    if (++this.started === 2) await interpreter.call(REHEARSAL, "stateless");
    return interpreter;
  }
}
