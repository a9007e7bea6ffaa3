import { siteFile } from "../content/files";
import { Crashed, Refused } from "./errors";
import {
  type Assets,
  type Footing,
  type FromWorker,
  INTERRUPT,
  type Reply,
  type ToWorker,
} from "./protocol";
import { openSender, type Sender } from "./sender";
import { currentLanguage, currentWords } from "./words";
import type { Archive } from "./worker/archive";

/** Something that happens during a run, in either direction. */
// biome-ignore lint/suspicious/noExplicitAny: each type of event has fields of its own
export type RunEvent = { type: string; [field: string]: any };

export interface Request {
  route: string;
  params: object;
  onEvent?: (event: RunEvent) => void;
  /** Whether stopping it first tries Ctrl+C, which spares the worker. */
  interruptible?: boolean;
}

/** How long an interrupted program has to end, before its worker is killed. */
const GRACE_MILLISECONDS = 500;

const STACK_OVERFLOW = /call stack|too much recursion|stack overflow/i;

/** One worker with Python in it. It takes one call at a time. */
export class Interpreter {
  alive = true;
  /** Whether it holds so much memory that it is better replaced than reused. */
  bloated = false;
  /** What its last call was. */
  footing: Footing | null = null;
  /** Resolves with the engine that it compiled. */
  readonly ready: Promise<WebAssembly.Module | undefined>;

  private readonly worker: Worker;
  private waiting?: { resolve(value: unknown): void; reject(error: Error): void };
  /** The call in progress, for as long as anyone listens to it. */
  private current?: { request: Request; sender: Sender };
  private grace?: number;

  /** The worker reads its script while the assets are still on their way. */
  constructor(script: string, assets: Promise<Assets>) {
    this.worker = new Worker(script);
    this.worker.onmessage = ({ data }) => this.hear(data);
    // A browser that will not share the engine says so here; the worker is ready all the same.
    this.worker.onmessageerror = () => this.hear({ kind: "ready" });
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.hear({ kind: "dead", reason: event.message ?? "the worker did not load" });
    };
    this.ready = this.nextAnswer() as Interpreter["ready"];
    assets.then((assets) => this.post({ kind: "boot", assets })).catch((error) => this.kill(error));
  }

  async call(request: Request, footing: Footing): Promise<unknown> {
    const { route, params, interruptible = false } = request;
    const text = JSON.stringify({ route, params, language: currentLanguage() });
    const sender = openSender((line) => this.post({ kind: "event", line }));
    this.current = { request, sender };
    this.footing = footing;
    try {
      const { link } = sender;
      this.post({ kind: "call", request: text, footing, link, interruptible });
      return await this.nextAnswer();
    } finally {
      clearTimeout(this.grace);
      sender.close();
      this.current = undefined;
    }
  }

  send(event: object): void {
    this.current?.sender.send(`${JSON.stringify(event)}\n`);
  }

  /** Ends the call in progress, of which no more events are heard. The worker may survive. */
  stop(error: Error): void {
    const call = this.current;
    this.current = undefined;
    if (call?.request.interruptible) {
      call.sender.send(INTERRUPT);
      this.grace = setTimeout(() => this.kill(error), GRACE_MILLISECONDS);
    } else if (call) this.kill(error);
  }

  /** Ends the worker at once, whatever it is doing. A call in progress rejects with `error`. */
  kill(error?: Error): void {
    this.alive = false;
    this.worker.onmessage = null;
    this.worker.terminate();
    if (error) this.waiting?.reject(error);
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private nextAnswer(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  private hear(message: FromWorker): void {
    switch (message.kind) {
      case "ready":
        this.waiting?.resolve(message.engine);
        break;
      case "events":
        for (const line of message.lines) this.current?.request.onEvent?.(JSON.parse(line));
        break;
      case "wanted":
        siteFile<Archive>(message.path)
          .catch(() => null)
          .then((archive) => this.post({ kind: "archive", archive: archive ?? {} }));
        break;
      case "reply":
        this.bloated = message.bloated;
        this.settle(JSON.parse(message.reply));
        break;
      case "dead": {
        const { tooDeep, died } = currentWords();
        const cause = message.reason;
        this.kill(new Crashed(STACK_OVERFLOW.test(cause) ? tooDeep : died, { cause }));
      }
    }
  }

  private settle(reply: Reply): void {
    if ("value" in reply) {
      this.waiting?.resolve(reply.value);
    } else if ("refusal" in reply) {
      this.waiting?.reject(new Refused(reply.refusal));
    } else {
      console.error(reply.failure);
      const summary = reply.failure.trim().split("\n").at(-1) ?? "";
      this.waiting?.reject(new Crashed(currentWords().internal(summary), { cause: reply.failure }));
    }
  }
}
