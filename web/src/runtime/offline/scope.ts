/** A service worker's globals. TypeScript cannot load its own typings for them beside the DOM's. */

/** What the page may ask of the service worker. */
export type Order = "claim" | "store";

export interface LastingEvent {
  data: Order;
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

export const scope = globalThis as unknown as {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};
