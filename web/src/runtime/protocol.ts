/** What the page and a worker say to each other. Python's side is `recre.browser.host`. */

import type { Archive } from "./worker/archive";

/** How the page's events reach a program that is blocked waiting for them. */
export type Link =
  | { kind: "memory"; ring: SharedArrayBuffer }
  | { kind: "message" }
  | { kind: "mailbox"; url: string }
  | { kind: "none" };

/**
 * What a call needs of the interpreter: `stateless` for our own code, `clean` for a student's,
 * `kept` to go on from where the last call ended.
 */
export type Footing = "stateless" | "clean" | "kept";

/** Ctrl+C, as a terminal sends it. It is the last thing on a link, and no JSON contains it. */
export const INTERRUPT = "\x03";

export interface Call {
  kind: "call";
  request: string;
  footing: Footing;
  link: Link;
  interruptible: boolean;
}

/** What a worker starts from. */
export interface Assets {
  /** As `build/pack.mjs` compressed it. */
  pack: Uint8Array;
  /** An `Archive` in JSON: our packages, unless the pack has them as they are now. */
  sources: ArrayBuffer;
  /** As an earlier worker compiled it, with all that the browser has optimised since. */
  engine?: WebAssembly.Module;
  withoutImage?: boolean;
}

export type ToWorker =
  | { kind: "boot"; assets: Assets }
  | Call
  | { kind: "event"; line: string }
  /** Answers `wanted`. The archive is empty if it could not be fetched. */
  | { kind: "archive"; archive: Archive };

export type FromWorker =
  | { kind: "ready"; engine?: WebAssembly.Module }
  | { kind: "events"; lines: string[] }
  /** `bloated`: the call left the worker holding memory that it cannot give back. */
  | { kind: "reply"; reply: string; bloated: boolean }
  /** The call waits for these files: see `recre.browser.archives`. */
  | { kind: "wanted"; path: string }
  | { kind: "dead"; reason: string };

export type Reply = { value: unknown } | { refusal: string } | { failure: string };
