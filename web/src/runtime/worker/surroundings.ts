/** What Pyodide must find as its own scripts load. */

// It refuses a worker that has this, yet a page opened from the disk can start no other kind.
Object.assign(globalThis, { importScripts: undefined });

// A finalizer that ran after a checkpoint was restored would free another object's memory.
class Inert {
  register() {}
  unregister() {}
}
Object.assign(globalThis, { FinalizationRegistry: Inert });

export {};
