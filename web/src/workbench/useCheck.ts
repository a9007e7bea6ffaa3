import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Activity, Question } from "../content/types";
import {
  type Checking,
  type CheckParams,
  check,
  checkInBackground,
  type Result,
  Stopped,
} from "../runtime";
import { readAnswer, submit, useProgress } from "../storage";
import { announceCheck } from "./checked";
import type { Outcome } from "./outcome";

interface Status {
  checking: boolean;
  result: Result | null;
  outcome: Outcome | null;
  /** Why there is no result, when that is not the answer's fault. */
  problem: string | null;
}

export interface Checker extends Status {
  check(source: string): void;
  /** Ends the check under way, if there is one. */
  stop(): void;
  /** Also forgets the result. */
  clear(): void;
}

interface Options {
  /** Called as a check begins. */
  prepare(source: string): { earlier: string[]; onResult?(result: Result): void };
  /** Called when a search has found more to say of the result on show. */
  onRefined?(source: string, result: Result): void;
  replay?: boolean;
  /** Whether to search, after a failure, for its cause and its repair in the stored answer. */
  repair?: boolean;
}

const IDLE: Status = { checking: false, result: null, outcome: null, problem: null };

/** Checks the student's answer, and records how it went in their progress. */
export function useCheck(
  activity: Activity,
  question: Question,
  wanted: Omit<Options, "prepare"> = {},
): Checker {
  const [, update] = useProgress(question);
  return useChecker(activity, question, {
    ...wanted,
    onRefined: announceCheck,
    prepare(source) {
      const { params, record } = submit(activity, question, source);
      function onResult(result: Result) {
        record(result);
        announceCheck(source, result);
        if (result.status === "passed") return;
        const counter = result.counts_as_try ? "failures" : "stumbles";
        update((progress) => ({ [counter]: progress[counter] + 1 }));
      }
      return { earlier: params.earlier, onResult };
    },
  });
}

/** Checks any text against a question. A new check replaces the one under way. */
export function useChecker(activity: Activity, question: Question, options: Options): Checker {
  const [status, setStatus] = useState(IDLE);
  const pending = useRef<Checking | null>(null);
  /** The verdict on show, which a search may still refine. */
  const shown = useRef<Result | null>(null);
  useLayoutEffect(() => clear, []);

  function clear() {
    pending.current?.stop();
    pending.current = null;
    shown.current = null;
    setStatus(IDLE);
  }

  async function begin(source: string) {
    clear();
    setStatus({ ...IDLE, checking: true });
    const { earlier, onResult } = options.prepare(source);
    const params = { activity: activity.id, questions: [question.id], source, earlier };
    const checking = check({ ...params, replay: options.replay });
    pending.current = checking;
    const ended = await checking.then(
      ([result = null]) => ({
        result,
        outcome: result && { source, line: result.line, replay: result.replay },
      }),
      (error: Error) => ({
        result: null,
        problem: error instanceof Stopped ? null : error.message,
      }),
    );
    if (pending.current !== checking) return;
    pending.current = null;
    setStatus({ ...IDLE, ...ended });
    shown.current = ended.result;
    if (!ended.result) return;
    onResult?.(ended.result);
    if (options.repair && isWorthSearching(ended.result)) refine(params, ended.result);
  }

  async function refine(params: CheckParams, verdict: Result) {
    const { source } = params;
    const isWanted = () => shown.current === verdict && readAnswer(question) === source;
    const found = await checkInBackground(() => (isWanted() ? { ...params, repair: true } : null));
    if (!found || found.fatal || found.status !== verdict.status || !isWanted()) return;
    const { line, mistake, message, repair } = found;
    const outcome = { source, line, replay: verdict.replay };
    const result = { ...verdict, line, mistake, message, repair };
    setStatus({ ...IDLE, result, outcome });
    options.onRefined?.(source, result);
  }

  return { ...status, check: begin, stop: () => pending.current?.stop(), clear };
}

function isWorthSearching({ status, fatal }: Result): boolean {
  return ["failed", "error", "timeout"].includes(status) && !fatal;
}
