/** A worker: Python behind a boundary that the page can kill. */

import type { PyCallable } from "pyodide/ffi";
import type { Call, Footing, FromWorker, Link, ToWorker } from "../protocol";
import { type Archive, unpack } from "./archive";
import { type Booted, boot } from "./boot";
import { checkpoint, type Restore } from "./checkpoint";
import { type Emscripten, emscriptenOf } from "./emscripten";
import { heartbeat } from "./heartbeat";
import { type Inbox, openInbox } from "./inbox";
import { limitFiles, limitMemory } from "./limits";
import { lockdown } from "./lockdown";
import { Outbox } from "./outbox";

/** WebAssembly's memory never shrinks. */
const BLOATED_BYTES = 200_000_000;

/** How a reply that asks for files begins. Others may be too long to parse twice. */
const WANTED = '{"wanted"';

const post: (message: FromWorker) => void = self.postMessage.bind(self);

class Host {
  inbox?: Inbox;
  receive?: (archive: Archive) => void;
  private readonly module: Emscripten;
  private readonly outbox: Outbox;
  private readonly handle: PyCallable;
  private readonly restorers: Restore[];
  private readonly setHeartbeat: (on: boolean) => void;
  private lastFooting?: Footing;
  private watchesForInterrupt = false;

  constructor({ pyodide, vacant }: Booted) {
    this.module = emscriptenOf(pyodide);
    this.setHeartbeat = heartbeat(pyodide, () => {
      this.outbox.flushIfDue();
      return this.inbox?.takeInterrupt?.() ?? false;
    });
    this.outbox = new Outbox(
      (lines) => post({ kind: "events", lines }),
      (holding) => this.setHeartbeat(holding || this.watchesForInterrupt),
    );
    const connect = pyodide.runPython("from recre.browser.host import connect; connect");
    this.handle = connect(
      (line: string, urgent: boolean) => this.outbox.add(line, urgent),
      (milliseconds: number) => {
        this.outbox.flush();
        return this.inbox?.wait(Math.max(0, milliseconds));
      },
    );
    // Pyodide's `run_sync` would do, but it leaves tasks and proxies that outlive a checkpoint.
    this.module.SOCKFS.pollAsync = () => this.inbox?.suspension?.then(() => 0) ?? null;
    limitMemory();
    lockdown();
    this.restorers = [checkpoint(this.module, vacant), limitFiles(this.module.FS)];
  }

  async call({ request, footing, link, interruptible }: Call): Promise<void> {
    const undisturbed = footing === "stateless" && this.lastFooting === "stateless";
    const fresh = footing !== "kept" && !undisturbed;
    if (fresh && this.lastFooting) for (const restore of this.restorers) restore();
    this.lastFooting = footing;
    this.inbox = openInbox(link);
    this.watchesForInterrupt = interruptible && link.kind === "memory";
    this.setHeartbeat(this.watchesForInterrupt);
    let reply = await this.answer(request, fresh, link);
    while (reply.startsWith(WANTED)) {
      unpack(await this.archive(JSON.parse(reply).wanted), this.module.FS);
      reply = await this.answer(request, fresh, link);
    }
    post({ kind: "reply", reply, bloated: this.module.HEAPU8.length > BLOATED_BYTES });
  }

  private async answer(request: string, fresh: boolean, link: Link): Promise<string> {
    try {
      return await (link.kind === "message"
        ? this.handle.callPromising(request, fresh)
        : this.handle(request, fresh));
    } finally {
      this.outbox.flush();
    }
  }

  private archive(path: string): Promise<Archive> {
    post({ kind: "wanted", path });
    return new Promise((resolve) => {
      this.receive = resolve;
    });
  }
}

let host: Host | undefined;

async function hear(message: ToWorker): Promise<void> {
  switch (message.kind) {
    case "boot": {
      const booted = await boot(message.assets);
      host = new Host(booted);
      return sayReady(booted.engine);
    }
    case "call":
      return host?.call(message);
    case "event":
      return host?.inbox?.accept?.(message.line);
    case "archive":
      return host?.receive?.(message.archive);
  }
}

function sayReady(engine: WebAssembly.Module): void {
  try {
    post({ kind: "ready", engine });
  } catch {
    // Not every browser lets it travel. The next worker then compiles its own.
    post({ kind: "ready" });
  }
}

function die(error: unknown): void {
  post({ kind: "dead", reason: String(error) });
}

self.addEventListener("message", ({ data }) => hear(data).catch(die));
// When Python dies while suspended, the call's promise never settles: this is the only sign.
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  die(event.reason);
});
