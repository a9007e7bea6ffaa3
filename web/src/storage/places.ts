/** Where the browser keeps things. */

import { Database } from "./database";

/**
 * Sites under different paths of one origin share a `localStorage`, but not their records. A file's
 * path does not count, since a memory stick's letter changes from one day to the next.
 */
const SITE = location.protocol === "file:" ? "file" : new URL(".", location.href).pathname;

export const PREFIX = `recre:${SITE}:`;

/** Browsers throw here when their settings forbid storage. */
export const store = (() => {
  try {
    return localStorage;
  } catch {
    return null;
  }
})();

/**
 * A second copy of each record. Chromium may take a minute to put `localStorage` on disk, and loses
 * that minute if it is killed.
 */
export const journal = new Database(PREFIX);

/** The records that `localStorage`, with its 5 MB, only points to. */
export const largeRecords = new Database(`${PREFIX}large`);

/** The earlier versions of each text. */
export const histories = new Database(`${PREFIX}history`);
