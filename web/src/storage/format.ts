/** The stored form of one record: `{"format": 2, "time": 1790000000000, "value": …}`. */

/** To change what is stored, append the function that takes a value from the last format. */
const migrations: ((value: unknown, key: string) => unknown)[] = [doubtTick];

const FORMAT = migrations.length + 1;

/** Format 1 did not say which text had passed, so its tick waits for a new check. */
function doubtTick(value: unknown, key: string): unknown {
  const isProgress = /^profile\/[^/]+\/work\/progress\//.test(key);
  const progress = value as { passed?: boolean } | null;
  return isProgress && progress?.passed ? { ...progress, unconfirmed: true } : value;
}

export interface Decoded {
  /** `large` if it only points to the record. */
  state: "absent" | "readable" | "large" | "newer" | "damaged";
  /** When it was written; 0 if unknown. */
  time: number;
  value?: unknown;
}

export function encode(value: unknown, time: number): string {
  return JSON.stringify({ format: FORMAT, time, value });
}

export function encodePointer(time: number): string {
  return JSON.stringify({ format: FORMAT, time, large: true });
}

export function decode(key: string, text: string | null): Decoded {
  if (text === null) return { state: "absent", time: 0 };
  try {
    const { format, time, value, large } = JSON.parse(text);
    if (!Number.isInteger(format) || format < 1) return { state: "damaged", time: 0 };
    if (format > FORMAT) return { state: "newer", time: 0 };
    if (large) return { state: "large", time: Number(time) || 0 };
    const migrated = migrations.slice(format - 1).reduce((old, step) => step(old, key), value);
    return { state: "readable", time: Number(time) || 0, value: migrated };
  } catch {
    return { state: "damaged", time: 0 };
  }
}
