import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Activity, Question } from "../content/types";
import { type Checking, check, type Result, Stopped } from "../runtime";
import { submit, useProgress } from "../storage";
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
  replay?: boolean;
}

const IDLE: Status = { checking: false, result: null, outcome: null, problem: null };

/** Checks the student's answer, and records how it went in their progress. */
export function useCheck(activity: Activity, question: Question, { replay = false } = {}): Checker {
  const [, update] = useProgress(question);
  return useChecker(activity, question, {
    replay,
    prepare(source) {
      const { params, record } = submit(activity, question, source);
      function onResult({ status, counts_as_try }: Result) {
        record(status === "passed");
        if (status !== "passed" && counts_as_try) {
          update(({ failures }) => ({ failures: failures + 1 }));
        }
      }
      return { earlier: params.earlier, onResult };
    },
  });
}

/** Checks any text against a question. A new check replaces the one under way. */
export function useChecker(activity: Activity, question: Question, options: Options): Checker {
  const [status, setStatus] = useState(IDLE);
  const pending = useRef<Checking | null>(null);
  useLayoutEffect(() => () => pending.current?.stop(), []);

  function clear() {
    pending.current?.stop();
    pending.current = null;
    setStatus(IDLE);
  }

  async function begin(source: string) {
    clear();
    setStatus({ ...IDLE, checking: true });
    const { earlier, onResult } = options.prepare(source);
    const params = { source, earlier, replay: options.replay };
    const checking = check({ activity: activity.id, questions: [question.id], ...params });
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
    if (ended.result) onResult?.(ended.result);
  }

  return { ...status, check: begin, stop: () => pending.current?.stop(), clear };
}
