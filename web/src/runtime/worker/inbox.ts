/** The worker's end of a link. `../sender.ts` is the other. */

import { INTERRUPT, type Link } from "../protocol";
import { Ring } from "../ring";

export interface Inbox {
  /**
   * Blocks until text arrives or the time is up; it may return early with none. `true` asks
   * Python to suspend itself, then call again. `false` means that nothing here can block.
   */
  wait(milliseconds: number): string | boolean;
  /** What a suspended Python waits for. */
  suspension?: Promise<void>;
  /** Takes text that came as an ordinary message. */
  accept?(text: string): void;
  /** True once, when the page interrupts. Only shared memory can tell without a wait. */
  takeInterrupt?(): boolean;
}

// Taken before `lockdown` removes them.
const { XMLHttpRequest, MessageChannel, setTimeout, clearTimeout } = globalThis;

/** Short enough that no browser or proxy gives up on the request. */
const LONGEST_WAIT = 15_000;

export function openInbox(link: Link): Inbox {
  switch (link.kind) {
    case "memory":
      return memoryInbox(new Ring(link.ring));
    case "message":
      return messageInbox();
    case "mailbox":
      return mailboxInbox(link.url);
    case "none":
      return { wait: () => false };
  }
}

function memoryInbox(ring: Ring): Inbox {
  const decoder = new TextDecoder();
  const interrupt = INTERRUPT.charCodeAt(0);
  return {
    wait: (milliseconds) => decoder.decode(ring.read(milliseconds), { stream: true }),
    takeInterrupt() {
      // Chromium lets a killed worker compute for two more seconds, which would slow the next.
      ring.sleepIfClosed();
      return ring.peekLast() === interrupt && ring.read(0).length > 0;
    },
  };
}

/** Lets pending messages in, without the 4 ms that browsers add to a chain of timers. */
const nextTurn = new MessageChannel();

function messageInbox(): Inbox {
  let received = "";
  let wake = () => {};
  let timer: number | undefined;

  const arrival = (milliseconds: number) =>
    new Promise<void>((resolve) => {
      wake = resolve;
      if (milliseconds > 0 && !received) {
        timer = setTimeout(resolve, Math.min(milliseconds, LONGEST_WAIT));
      } else {
        nextTurn.port1.onmessage = () => resolve();
        nextTurn.port2.postMessage(null);
      }
    });

  return {
    accept(text) {
      received += text;
      wake();
    },
    wait(milliseconds) {
      if (!this.suspension) {
        this.suspension = arrival(milliseconds);
        return true;
      }
      this.suspension = undefined;
      clearTimeout(timer);
      const text = received;
      received = "";
      return text;
    },
  };
}

function mailboxInbox(url: string): Inbox {
  return {
    wait(milliseconds) {
      const request = new XMLHttpRequest();
      request.open("GET", `${url}?wait=${Math.ceil(Math.min(milliseconds, LONGEST_WAIT))}`, false);
      try {
        request.send();
      } catch {
        return false;
      }
      // Some static hosts answer any address with their home page.
      return request.getResponseHeader("X-Mailbox") !== null && request.responseText;
    },
  };
}
