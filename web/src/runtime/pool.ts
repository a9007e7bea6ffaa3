/** Lends interpreters, and keeps a spare ready so that stopping one costs no wait. */

import { Crashed, causeOf } from "./errors";
import type { Interpreter } from "./interpreter";
import { Launcher } from "./launcher";
import { keepOffline } from "./offline/register";
import type { Footing } from "./protocol";
import { currentWords } from "./words";

/** `slow` is still loading, with no sign of life: the network may be slow, or down. */
export type RuntimeStatus = "loading" | "slow" | "ready" | "failed";

const SLOW_MILLISECONDS = 45_000;
const FEWEST_INTERPRETERS = 2;
const MOST_INTERPRETERS = 6;

interface Borrower {
  footing: Footing;
  resolve(interpreter: Interpreter): void;
  reject(error: Error): void;
}

export class Pool {
  status: RuntimeStatus = "loading";
  /** How much of Python has been downloaded, in percent. */
  percent = 0;
  readonly watchers = new Set<() => void>();

  private isWary = false;
  private readonly launcher = new Launcher((share) => this.advance(share));
  private silence?: number;
  private booting?: AbortController;
  private idle: Interpreter[] = [];
  private readonly lent = new Set<Interpreter>();
  private readonly borrowers: Borrower[] = [];
  private readonly spareWatchers: (() => void)[] = [];

  /** Starts loading, or starts again after a failure. */
  start(): void {
    if (this.status === "failed") this.report("loading");
    this.replenish();
  }

  /** As `start`, but gives up a load that has stalled. Those who wait for it go on waiting. */
  retry(): void {
    if (this.status === "slow") {
      this.booting?.abort();
      this.booting = undefined;
      this.report("loading");
    }
    this.start();
  }

  borrow(footing: Footing): Promise<Interpreter> {
    return new Promise((resolve, reject) => {
      this.borrowers.push({ footing, resolve, reject });
      this.dispatch();
    });
  }

  /** Resolves when an interpreter can be borrowed and still leave one for the student. */
  whenSpare(): Promise<void> {
    return new Promise((resolve) => {
      this.spareWatchers.push(resolve);
      this.dispatch();
    });
  }

  /**
   * From now on, a worker that has run someone's code is replaced. Restoring one is much quicker,
   * but leaves whatever that code did to its JavaScript objects.
   */
  distrustPrograms(): void {
    this.isWary = true;
    for (const interpreter of this.idle.splice(0)) this.giveBack(interpreter);
  }

  giveBack(interpreter: Interpreter): void {
    this.lent.delete(interpreter);
    const hasRunCode = interpreter.footing === "clean" || interpreter.footing === "kept";
    if (interpreter.bloated || (this.isWary && hasRunCode)) interpreter.kill();
    this.idle.push(interpreter);
    this.dispatch();
  }

  private dispatch(): void {
    this.idle = this.idle.filter((interpreter) => interpreter.alive);
    while (this.idle.length > 0) {
      const borrower = this.borrowers.shift();
      if (!borrower) break;
      // Our own code keeps its imports and caches if it returns to the same interpreter.
      const stateless = borrower.footing === "stateless";
      const alike = this.idle.findIndex(({ footing }) => (footing === "stateless") === stateless);
      for (const interpreter of this.idle.splice(alike, 1)) {
        this.lent.add(interpreter);
        borrower.resolve(interpreter);
      }
    }
    if (this.idle.length > 1) this.spareWatchers.shift()?.();
    if (this.borrowers.length > 0) this.start();
    else if (this.status !== "failed") this.replenish();
  }

  /** Boots one interpreter at a time, so that a spare never slows the one that is awaited. */
  private async replenish(): Promise<void> {
    if (this.booting || !this.wantsMore()) return;
    this.booting = new AbortController();
    const { signal } = this.booting;
    try {
      const interpreter = await this.launcher.launch(signal);
      this.booting = undefined;
      // Only now, so that storing the site does not compete with loading it.
      if (this.status !== "ready") keepOffline();
      this.report("ready");
      this.giveBack(interpreter);
    } catch (error) {
      // `retry` gave this load up, and has begun another.
      if (signal.aborted) return;
      this.booting?.abort();
      this.booting = undefined;
      this.fail(causeOf(error));
    }
  }

  /** A download that moves, however slowly, is no reason to offer a retry. */
  private advance(share: number): void {
    clearTimeout(this.silence);
    const reportSlow = () => this.status === "loading" && this.report("slow");
    this.silence = setTimeout(reportSlow, SLOW_MILLISECONDS);
    const percent = Math.floor(share * 100);
    if (percent === this.percent) return;
    this.percent = percent;
    this.report(this.status === "slow" ? "loading" : this.status);
  }

  private wantsMore(): boolean {
    const count = this.idle.length + this.lent.size;
    const idleWanted = this.spareWatchers.length > 0 ? 2 : 1;
    return count < (this.idle.length < idleWanted ? MOST_INTERPRETERS : FEWEST_INTERPRETERS);
  }

  private fail(cause: unknown): void {
    console.warn("Python failed to load:", cause);
    // A missing spare is no reason to alarm anyone while an interpreter still works.
    if (this.status === "ready" && this.borrowers.length === 0) return;
    this.launcher.forget();
    this.report("failed");
    for (const { reject } of this.borrowers.splice(0)) {
      reject(new Crashed(currentWords().notLoaded, { cause }));
    }
  }

  private report(status: RuntimeStatus): void {
    this.status = status;
    for (const watcher of this.watchers) watcher();
  }
}

export const pool = new Pool();
