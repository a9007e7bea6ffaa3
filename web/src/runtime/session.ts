import { Stopped } from "./errors";
import type { Interpreter, Request, RunEvent } from "./interpreter";
import { pool } from "./pool";
import type { Footing } from "./protocol";
import { currentWords } from "./words";

export interface Run<T> {
  /** Rejects with `Stopped`, `Crashed` or `Refused`. */
  result: Promise<T>;
  send(event: RunEvent): void;
  stop(): void;
  /**
   * Calls a route in the state that this run left. If that state is gone (the run was stopped,
   * or a later one has started), the route is called in a clean interpreter.
   */
  follow<U>(route: string, params: object, onEvent?: (event: RunEvent) => void): Run<U>;
}

/** Calls that share an interpreter's state, one after the other. */
export class Session {
  private interpreter?: Interpreter;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly footing: Footing) {}

  /** `onBegin` is called once the wait for an interpreter is over. */
  run<T>(request: Request, onBegin?: () => void): Run<T> {
    const early: RunEvent[] = [];
    let running: Interpreter | undefined;
    let stopped = false;
    let reject: (error: unknown) => void;

    const perform = async () => {
      if (stopped) return;
      const footing = this.interpreter ? "kept" : this.footing;
      this.interpreter ??= await pool.borrow(this.footing);
      if (stopped) return this.release();
      running = this.interpreter;
      try {
        const reply = running.call(request, footing);
        for (const event of early.splice(0)) running.send(event);
        onBegin?.();
        return await reply;
      } finally {
        if (stopped || !running.alive) this.release();
        running = undefined;
      }
    };

    const result = new Promise<T>((resolve, fail) => {
      reject = fail;
      this.queue = this.queue.then(perform).then((value) => resolve(value as T), fail);
    });
    return {
      result,
      send: (event) => void (running ? running.send(event) : early.push(event)),
      stop() {
        stopped = true;
        const error = new Stopped(currentWords().stopped);
        running?.stop(error);
        reject(error);
      },
      follow: (route, params, onEvent) => this.follow({ route, params, onEvent }),
    };
  }

  /** Gives the interpreter back once the calls made so far have ended. */
  end(): void {
    this.queue = this.queue.then(() => this.release());
  }

  /** Runs a student's code, and keeps its state until another session does the same. */
  follow<T>(request: Request): Run<T> {
    if (latest !== this) latest?.end();
    latest = this;
    return this.run({ ...request, interruptible: true });
  }

  private release(): void {
    if (this.interpreter) pool.giveBack(this.interpreter);
    this.interpreter = undefined;
  }
}

let latest: Session | undefined;

/** Frees the interpreter that the last run keeps for the console. */
export function endLastRun(): void {
  latest?.end();
}

/** A call whose state nobody needs afterwards. */
export function runOnce<T>(request: Request, footing: Footing, onBegin?: () => void): Run<T> {
  const session = new Session(footing);
  const run = session.run<T>(request, onBegin);
  session.end();
  return run;
}
