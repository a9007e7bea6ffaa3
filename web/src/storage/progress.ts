/**
 * How far the student has got. A tick is never stored: it shows while an answer, and the earlier
 * answers, are those that passed.
 */

import { useCallback } from "preact/hooks";
import type { Activity, Question } from "../content/types";
import {
  activityOf,
  answerKey,
  earlierAnswers,
  isWork,
  type Listed,
  questionsBefore,
  questionsWith,
  readAnswer,
} from "./answers";
import { fingerprint } from "./fingerprint";
import { keepVersion } from "./history";
import { currentProfile } from "./profiles";
import { useRecords } from "./useRecords";
import { readStored, writeStored } from "./work";

export interface Progress {
  /** Whether any answer ever passed, which opens the solution. */
  passed: boolean;
  /** The last answer that passed, and the fingerprint of the earlier answers at the time. */
  passing: { text: string; context: string } | null;
  /** The fingerprint of an answer that has failed since, with its context. */
  failing: string | null;
  /** Whether the answer came with no verdict that can be trusted: from a file, or from format 1. */
  unconfirmed: boolean;
  failures: number;
  /** Checks that did not count as a try: of the starter, or of a syntax error. */
  stumbles: number;
  /** Whether the student chose to see the solution, or the repair of their own code. */
  gaveUp: boolean;
  /** How many hints are open. */
  hints: number;
}

const UNTOUCHED: Progress = {
  passed: false,
  passing: null,
  failing: null,
  unconfirmed: false,
  failures: 0,
  stumbles: 0,
  gaveUp: false,
  hints: 0,
};

const progressKey = ({ id }: Listed) => `progress/${id}`;

export function readProgress(question: Listed, profile?: string): Progress {
  return { ...UNTOUCHED, ...readStored(progressKey(question), {}, profile) };
}

type Change = Partial<Progress> | ((current: Progress) => Partial<Progress>);

export function updateProgress(question: Listed, change: Change, profile?: string): void {
  const current = readProgress(question, profile);
  const changed = typeof change === "function" ? change(current) : change;
  writeStored(progressKey(question), { ...current, ...changed }, profile);
}

export function useProgress(question: Question): [Progress, (change: Change) => void] {
  const profile = currentProfile().id;
  return [
    useRecords(() => readProgress(question)),
    useCallback((change) => updateProgress(question, change, profile), [question, profile]),
  ];
}

/** The earlier answers, any of which may break this one. Starters are left out: they vary by language. */
function contextOf(questions: Listed[], question: Listed): string {
  const textOf = (each: Listed) => readStored(answerKey(each), "").trimEnd();
  return fingerprint(questionsBefore(questions, question).map(textOf));
}

/** An answer on its way to the checker. The student may type, or leave, before the verdict. */
export interface Submission {
  params: { activity: string; questions: string[]; source: string; earlier: string[] };
  record(result: { status: string; score: number }): void;
}

export function submit(activity: Activity, question: Question, text: string): Submission {
  const profile = currentProfile().id;
  const context = contextOf(activity.questions, question);
  const earlier = earlierAnswers(activity, question);
  return {
    params: { activity: activity.id, questions: [question.id], source: text, earlier },
    record({ status, score }) {
      // An exercise with no test passes, and so opens its solution, but earns nothing.
      const earnsTick = status === "passed" && score > 0;
      const verdict = earnsTick
        ? { passing: { text, context }, failing: null }
        : { failing: fingerprint([text, context]) };
      if (isWork(question, text)) {
        const event = earnsTick ? "passed" : status === "unmarked" ? "edited" : "failed";
        keepVersion(answerKey(question), text, event, profile);
      }
      const passed = status === "passed" || readProgress(question, profile).passed;
      updateProgress(question, { ...verdict, passed, unconfirmed: false }, profile);
    },
  };
}

/** `unconfirmed` waits for a check that the page makes by itself. */
export type Standing = "untouched" | "started" | "unconfirmed" | "passed";

export function standingOf({ questions }: { questions: Listed[] }, question: Listed): Standing {
  const text = readAnswer(question);
  if (!isWork(question, text)) return "untouched";
  const { passing, failing, unconfirmed } = readProgress(question);
  const hasPassed = passing?.text.trimEnd() === text.trimEnd();
  if (!hasPassed && !unconfirmed) return "started";
  const context = contextOf(questions, question);
  if (failing === fingerprint([text, context])) return "started";
  return hasPassed && passing?.context === context ? "passed" : "unconfirmed";
}

export interface Step<Q extends Listed = Question> {
  question: Q;
  standing: Standing;
}

/** An activity's questions, each with how far the student has got. */
export function stepsOf<Q extends Listed>(activity: { questions: Q[] }): Step<Q>[] {
  return activity.questions.map((question) => ({
    question,
    standing: standingOf(activity, question),
  }));
}

export function useSteps<Q extends Listed>(activity: { questions: Q[] }): Step<Q>[] {
  useRecords(() => stepsOf(activity).map(({ standing }) => standing));
  return stepsOf(activity);
}

/** The ids of the activities with a tick to confirm: any from a file, and others among `listed`. */
export function activitiesInDoubt(listed: { id: string; questions: Listed[] }[]): string[] {
  const changed = listed.filter((activity) =>
    stepsOf(activity).some(({ standing }) => standing === "unconfirmed"),
  );
  const received = questionsWith("progress").filter((each) => readProgress(each).unconfirmed);
  return [...new Set([...changed.map(({ id }) => id), ...received.map(activityOf)])];
}
