/** A file's content in its three forms: as stored, as bytes, and in base 64. */

import { decodeBase64 } from "../content/base64";

export type FileContent = { text: string } | { base64: string };

/** Text if it is UTF-8, so that it can be edited; either way, it gives the same bytes back. */
export function contentOf(bytes: Uint8Array): FileContent {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!text.includes("\0")) return { text };
  } catch {
    // Not text.
  }
  return { base64: toBase64(bytes) };
}

export function bytesOf(content: FileContent): Uint8Array<ArrayBuffer> {
  if ("text" in content) return new TextEncoder().encode(content.text);
  return decodeBase64(content.base64);
}

export function base64Of(content: FileContent): string {
  return "base64" in content ? content.base64 : toBase64(bytesOf(content));
}

export function textOf(content: FileContent | null): string | null {
  return content && "text" in content ? content.text : null;
}

/** A call takes only so many arguments. */
const CHUNK = 2 ** 15;

function toBase64(bytes: Uint8Array): string {
  let characters = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    characters += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return btoa(characters);
}
