/**
 * Versioned records, read and written without waiting. Each value has a record of its own in
 * `localStorage`, so two tabs that change different things never undo each other. A large value
 * goes to IndexedDB, and its record points there.
 */

import { type Decoded, decode, encode, encodePointer } from "./format";
import { histories, journal, largeRecords, PREFIX, store } from "./places";

/** Why work may not be where the student expects it. */
export type Trouble = "unavailable" | "full" | "newer" | "damaged";

const MOST_CHARACTERS_INLINE = 32_000;
const SET_ASIDE = /#damaged-\d+$/;

/** A value that only this tab holds. */
interface Draft {
  value: unknown;
  failed: boolean;
  /** While it is on its way to IndexedDB. */
  storing?: Promise<void>;
}

/** What a stored text was found to mean. */
interface Reading {
  text: string | null;
  value: unknown;
  loading?: Promise<void>;
}

const drafts = new Map<string, Draft>();
const readings = new Map<string, Reading>();
const unreadable = new Set<"newer" | "damaged">();
const listeners = new Set<() => void>();

/** Calls `listener` after any change, in this tab or another. Returns how to stop. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function notify(): void {
  for (const listener of [...listeners]) listener();
}

addEventListener("storage", notify);
addEventListener("beforeunload", (event) => {
  if (drafts.size) event.preventDefault();
});

export function trouble(): Trouble | null {
  if (!store) return "unavailable";
  if (unreadable.has("newer")) return "newer";
  if ([...drafts.values()].some(({ failed }) => failed)) return "full";
  return unreadable.has("damaged") ? "damaged" : null;
}

const rawText = (key: string) => store?.getItem(PREFIX + key) ?? null;

/** The caller must not alter the value. A large one is missing until `load` has ended. */
export function read(key: string): unknown {
  return (drafts.get(key) ?? readingOf(key)).value;
}

/** Resolves once `read` can give every value under `start`. */
export async function load(start: string): Promise<void> {
  await Promise.all(keysUnder(start).map((key) => readingOf(key).loading));
}

function readingOf(key: string): Reading {
  const text = rawText(key);
  const last = readings.get(key);
  if (last?.text === text) return last;
  const decoded = decode(key, text);
  const reading: Reading = { text, value: checked(decoded) };
  if (decoded.state === "large") {
    // Another tab changed it: the old value is closer to the truth than none.
    reading.value = last?.value;
    reading.loading = largeRecords.get(key).then((record) => {
      if (rawText(key) === text) reading.value = checked(decode(key, record ?? "lost"));
      notify();
    });
  }
  readings.set(key, reading);
  return reading;
}

/** Its value. If it cannot be read, the student will be told. */
function checked({ state, value }: Decoded): unknown {
  if ((state === "newer" || state === "damaged") && !unreadable.has(state)) {
    unreadable.add(state);
    queueMicrotask(notify);
  }
  return value;
}

/** Writing null deletes a value, in a way that the journal and a server can learn of. */
export function write(key: string, value: unknown): void {
  drafts.set(key, { value, failed: drafts.get(key)?.failed ?? false });
  flush();
}

/** Resolves to whether all that was written so far is stored. */
export async function stored(): Promise<boolean> {
  await Promise.all([...drafts.values()].map(({ storing }) => storing));
  return drafts.size === 0;
}

export function keysUnder(start: string): string[] {
  return everyKeyUnder(start).filter((key) => !SET_ASIDE.test(key));
}

/** The records exactly as stored, those set aside as damaged included. */
export function rawCopyUnder(start: string): string {
  const keys = everyKeyUnder(start).sort();
  return keys.map((key) => `${key}\n${rawText(key) ?? ""}\n`).join("\n");
}

function everyKeyUnder(start: string): string[] {
  const kept = Object.keys(store ?? {})
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length));
  return [...new Set([...kept, ...drafts.keys()])].filter((key) => key.startsWith(start));
}

/** Leaves no trace, in the records or in their histories. */
export function eraseUnder(start: string): void {
  for (const key of everyKeyUnder(start)) {
    drafts.delete(key);
    readings.delete(key);
    store?.removeItem(PREFIX + key);
  }
  for (const database of [journal, largeRecords, histories]) database.eraseUnder(start);
  flush();
}

/** Takes back from the journal whatever `localStorage` lost. */
export async function recover(): Promise<void> {
  for (const { key, text } of await journal.rows()) {
    if (text === rawText(key) || drafts.has(key)) continue;
    const [copy, kept] = [decode(key, text), decode(key, rawText(key))];
    const isLost = copy.time > kept.time && kept.state !== "newer";
    if (isLost && !put(key, text) && copy.state === "readable") write(key, copy.value);
  }
  notify();
}

/** Earlier failures are tried again too: there may be room by now. */
function flush(): void {
  for (const [key, draft] of drafts) {
    if (!draft.storing) save(key, draft);
  }
  notify();
}

/** A newer record is never replaced. */
function save(key: string, draft: Draft): void {
  const old = decode(key, rawText(key));
  if (old.state === "newer") unreadable.add(old.state);
  if (!store || old.state === "newer") return;
  // School clocks get set back, and the journal must still tell which copy is the later.
  const time = Math.max(Date.now(), old.time + 1);
  const record = encode(draft.value, time);
  if (record.length <= MOST_CHARACTERS_INLINE && commit(key, record, draft)) {
    if (old.state === "large") largeRecords.erase(key);
    return;
  }
  draft.storing = largeRecords.put(key, record).then((isStored) => {
    if (drafts.get(key) !== draft) return;
    draft.storing = undefined;
    draft.failed = !(isStored && commit(key, encodePointer(time), draft));
    notify();
  });
}

function commit(key: string, text: string, { value }: Draft): boolean {
  journal.put(key, text);
  if (!put(key, text)) return false;
  readings.set(key, { text, value });
  drafts.delete(key);
  return true;
}

/** A damaged record is replaced only once it has been copied. */
function put(key: string, text: string): boolean {
  const old = rawText(key);
  try {
    if (old !== null && decode(key, old).state === "damaged") {
      store?.setItem(`${PREFIX}${key}#damaged-${Date.now()}`, old);
    }
    store?.setItem(PREFIX + key, text);
    return store !== null;
  } catch {
    return false;
  }
}
