/** The text of each question's editor. An untouched starter is not stored. */

import { useCallback } from "preact/hooks";
import type { Activity, Question } from "../content/types";
import { keepBeforeEdit, keepVersion } from "./history";
import { currentProfile } from "./profiles";
import { useRecords } from "./useRecords";
import { readStored, storedKeys, writeStored } from "./work";

/** As much of a question as a catalogue needs to load, to show the student's progress. */
export interface Listed {
  id: string;
  starter?: string;
}

export const answerKey = ({ id }: Listed): string => `answer/${id}`;

export const activityOf = ({ id }: Listed): string => id.split("/")[0] ?? "";

/** The questions that have a record of that kind, whether or not the site still asks them. */
export function questionsWith(kind: "answer" | "progress", profile?: string): Listed[] {
  return storedKeys(`${kind}/`, profile).map((key) => ({ id: key.slice(kind.length + 1) }));
}

export const storedAnswers = (profile?: string): Listed[] => questionsWith("answer", profile);

export function readAnswer(question: Listed, profile?: string): string {
  return readStored(answerKey(question), question.starter ?? "", profile);
}

/** Whether `text` is more than the starter or a blank. */
export function isWork({ starter = "" }: Listed, text: string): boolean {
  return !["", starter.trim()].includes(text.trim());
}

export function writeAnswer(question: Question, text: string, profile = currentProfile().id): void {
  const before = readAnswer(question, profile);
  if (text === before) return;
  if (isWork(question, before)) keepBeforeEdit(answerKey(question), before, text, profile);
  writeStored(answerKey(question), text === question.starter ? null : text, profile);
}

/** To call before an answer is replaced by anything but typing. */
export function keepAnswer(question: Question): void {
  const text = readAnswer(question);
  if (isWork(question, text)) keepVersion(answerKey(question), text, "replaced");
}

export function useAnswer(question: Question): [string, (text: string) => void] {
  const profile = currentProfile().id;
  return [
    useRecords(() => readAnswer(question)),
    useCallback((text) => writeAnswer(question, text, profile), [question, profile]),
  ];
}

export function questionsBefore<Q extends Listed>(questions: Q[], question: Listed): Q[] {
  const index = questions.findIndex(({ id }) => id === question.id);
  return questions.slice(0, index);
}

/** The texts of the editors that come before this question's. */
export function earlierAnswers({ questions }: Activity, question: Question): string[] {
  return questionsBefore(questions, question).map((each) => readAnswer(each));
}
