const known = new WeakMap<object, string>();

/** A short text that changes when a JSON value does. It tells versions apart, and is no secret. */
export function fingerprint(value: unknown): string {
  if (typeof value !== "object" || value === null) return hash(JSON.stringify(value ?? null));
  // A file may weigh megabytes, and is the same object until it changes.
  const print = known.get(value) ?? hash(JSON.stringify(value));
  known.set(value, print);
  return print;
}

/** FNV-1a, beside the same with another multiplier. `crypto.subtle` is missing over plain http. */
function hash(text: string): string {
  let [first, second] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(at), 0x9e3779b1);
  }
  return [text.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
}
