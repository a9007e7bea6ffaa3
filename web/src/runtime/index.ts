/**
 * Python, from the page. The route `"MODULE.FUNCTION"` names a function of `recre.browser.MODULE`
 * or of `recre.activities.MODULE.services`. Python starts loading on first use.
 */

import { useEffect, useState } from "preact/hooks";
import type { RunEvent } from "./interpreter";
import { pool, type RuntimeStatus } from "./pool";
import { type Run, runOnce, Session } from "./session";

export {
  type Checking,
  type CheckParams,
  check,
  checkInBackground,
  type Repair,
  type Result,
} from "./check";
export { Crashed, Refused, Stopped, TimedOut } from "./errors";
export { endLastRun } from "./session";
export { setLanguage } from "./words";
export type { Run, RunEvent, RuntimeStatus };

let lastAsked: Promise<unknown> = Promise.resolve();

/**
 * Calls our own stateless code, whether or not a student's program is running. Answers come in
 * the order of the questions, except that a call with a `signal` may be long and waits its own
 * turn elsewhere. Aborting it rejects with `Stopped`.
 */
export function ask<T>(route: string, params: object = {}, signal?: AbortSignal): Promise<T> {
  const begin = () => runOnce<T>({ route, params }, "stateless");
  if (!signal) {
    const answer = lastAsked.then(() => begin().result);
    lastAsked = answer.catch(() => {});
    return answer;
  }
  const { result, stop } = begin();
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  return result.finally(() => signal.removeEventListener("abort", stop));
}

/** Runs a student's code, from a clean interpreter. */
export function start<T>(
  route: string,
  params: object,
  onEvent?: (event: RunEvent) => void,
): Run<T> {
  return new Session("clean").follow({ route, params, onEvent });
}

export function retry(): void {
  pool.retry();
}

/**
 * At a first visit Python waits for the editor, which needs the network more. If this script came
 * from the cache, so will Python, and the two can start side by side.
 */
export function startIfCached(): void {
  const [script] = performance.getEntriesByName(import.meta.url) as PerformanceResourceTiming[];
  if (script && script.transferSize < script.encodedBodySize) pool.start();
}

/** On a machine with two cores, booting Python at once would hold up the editor. */
function whenIdle(task: () => void): void {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(task, { timeout: 1000 });
  else setTimeout(task, 200);
}

function usePool<T>(read: () => T): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const update = () => setValue(read);
    pool.watchers.add(update);
    update();
    if (pool.status === "loading") whenIdle(() => pool.start());
    return () => void pool.watchers.delete(update);
  }, []);
  return value;
}

export const useRuntimeStatus = (): RuntimeStatus => usePool(() => pool.status);

export const usePercentLoaded = (): number => usePool(() => pool.percent);
