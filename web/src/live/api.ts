/** Requests to the class's server. docs/live-api.md lists its routes. */

import type { Lesson } from "../lessons/lesson";
import type { Language } from "../text";

/** What anyone may know of the class. */
export interface Room {
  id: string;
  open: boolean;
  roster: boolean;
  lesson: Lesson | null;
  solutions: boolean;
}

export interface Hand {
  since: number;
  question: string | null;
}

/** What the teacher hands back. `page` is a whole HTML document. */
export interface Feedback {
  title: string;
  grade: number | null;
  out_of: number;
  page: string;
}

export interface Remote {
  revision: number;
  value: unknown;
}

interface RefusalBody {
  error: string;
  message?: Record<Language, string>;
  revision?: number | null;
  value?: unknown;
}

/** `reason` is the server's word for it, or `unreachable`. */
export class Refusal extends Error {
  readonly reason: string;

  constructor(
    readonly body: RefusalBody,
    readonly retrySeconds = 0,
  ) {
    super(body.error);
    this.reason = body.error;
  }
}

export const asRefusal = (error: unknown): Refusal =>
  error instanceof Refusal ? error : new Refusal({ error: "unreachable" });

export type Method = "GET" | "PUT" | "POST" | "PATCH" | "DELETE";

/** A cut cable gives no error: the request just hangs. */
const PATIENCE_MILLISECONDS = 10_000;
const SLOWEST_BYTES_A_MILLISECOND = 20;
/** Browsers let a request outlive its page only if it is small. */
const MOST_BYTES_KEPT_ALIVE = 16_000;

export const pathOf = (key: string): string => key.split("/").map(encodeURIComponent).join("/");

/** Rejects with a `Refusal`. A body that is not a `Blob` goes as JSON. */
export async function request(secret: string, method: Method, path: string, body?: object) {
  const content = body && (body instanceof Blob ? body : new Blob([JSON.stringify(body)]));
  const size = content?.size ?? 0;
  const abandon = new AbortController();
  const patience = PATIENCE_MILLISECONDS + size / SLOWEST_BYTES_A_MILLISECOND;
  const timer = setTimeout(() => abandon.abort(), patience);
  try {
    const response = await fetch(`api/${path}`, {
      method,
      body: content,
      cache: "no-store",
      signal: abandon.signal,
      keepalive: method === "PUT" && size < MOST_BYTES_KEPT_ALIVE,
      headers: {
        ...(secret && { Authorization: `Bearer ${secret}` }),
        ...(content && { "Content-Type": content.type || "application/json" }),
      },
    });
    if (response.ok) return response;
    const refusal: RefusalBody = await response.json();
    throw refusal.error && new Refusal(refusal, Number(response.headers.get("Retry-After")));
  } catch (error) {
    throw asRefusal(error);
  } finally {
    clearTimeout(timer);
  }
}

export async function call<T>(secret: string, method: Method, path: string, body?: object) {
  const response = await request(secret, method, path, body);
  return response.json().catch((error) => Promise.reject(asRefusal(error))) as Promise<T>;
}

/** A header takes plain characters only, and a code may come with those of a word processor. */
export const typedSecret = (text: string): string =>
  text.normalize("NFKC").replace(/[^\w-]/g, "") || "-";
