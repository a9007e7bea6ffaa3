/** The page's end of a link. `worker/inbox.ts` is the other. */

import { IS_SINGLE_FILE } from "../content/embedded";
import type { Link } from "./protocol";
import { Ring } from "./ring";

const RETRY_MILLISECONDS = 10;

export interface Sender {
  link: Link;
  send(line: string): void;
  close(): void;
}

/** The fastest link that this browser and this host allow. */
export function bestLink(): Link["kind"] {
  if (globalThis.crossOriginIsolated && "SharedArrayBuffer" in globalThis) return "memory";
  if ("Suspending" in WebAssembly) return "message";
  return IS_SINGLE_FILE ? "none" : "mailbox";
}

/** Each call has a link of its own, so that a late event never reaches the next program. */
export function openSender(post: (line: string) => void): Sender {
  switch (bestLink()) {
    case "memory":
      return memorySender();
    case "message":
      return { link: { kind: "message" }, send: post, close() {} };
    case "mailbox":
      return mailboxSender();
    case "none":
      return { link: { kind: "none" }, send() {}, close() {} };
  }
}

function memorySender(): Sender {
  const ring = new Ring();
  const backlog: Uint8Array[] = [];
  let timer: number | undefined;

  function drain() {
    clearTimeout(timer);
    for (let data = backlog.shift(); data; data = backlog.shift()) {
      const rest = ring.write(data);
      if (rest.length > 0) {
        backlog.unshift(rest);
        timer = setTimeout(drain, RETRY_MILLISECONDS);
        return;
      }
    }
  }

  return {
    link: { kind: "memory", ring: ring.memory },
    send(line) {
      backlog.push(new TextEncoder().encode(line));
      drain();
    },
    close() {
      clearTimeout(timer);
      ring.close();
    },
  };
}

/** The service worker answers at this address on a static host; `recre serve` does otherwise. */
function mailboxSender(): Sender {
  const name = crypto.getRandomValues(new BigUint64Array(2)).join("-");
  const url = new URL(`mailbox/${name}`, document.baseURI).href;
  let backlog = "";
  let posting = false;

  // One request at a time keeps the events in order.
  async function drain() {
    posting = true;
    while (backlog) {
      const body = backlog;
      backlog = "";
      // If nobody answers, the worker finds that out too, and tells the student.
      await fetch(url, { method: "POST", body }).catch(() => {});
    }
    posting = false;
  }

  return {
    link: { kind: "mailbox", url },
    send(line) {
      backlog += line;
      if (!posting) drain();
    },
    close() {
      backlog = "";
    },
  };
}
