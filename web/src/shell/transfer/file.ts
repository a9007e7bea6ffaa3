/** An activity's answers as one `.py` file, and back. Python owns the file's form. */

import type { Activity, Question } from "../../content/types";
import { readBase64, saveFile } from "../../design";
import { ask } from "../../runtime";
import { isWork, keepAnswer, readAnswer, updateProgress, writeAnswer } from "../../storage";
import { currentProfile } from "../../storage/profiles";

/** The limit for a notebook, past which a file is not even read. Python applies the finer ones. */
export const LARGEST_FILE_MB = 20;

/** A student about to leave the room does not wait longer than this for Python to start. */
const PATIENCE_MS = 8000;

export async function download(activity: Activity): Promise<void> {
  const answers = Object.fromEntries(activity.questions.map((each) => [each.id, readAnswer(each)]));
  const name = fileName(activity, currentProfile().name);
  const plain = [activity.preamble, ...Object.values(answers)].map((text) => text.trimEnd());
  const text = await Promise.race([
    ask<string>("exercise.join", { activity: activity.id, answers }).catch(() => null),
    new Promise<null>((giveUp) => setTimeout(giveUp, PATIENCE_MS, null)),
  ]);
  saveFile(name, text ?? `${plain.filter(Boolean).join("\n\n\n")}\n`, "text/x-python");
}

/** With the student's name, so that a class's files can share one folder. */
function fileName(activity: Activity, student: string): string {
  const words = student.match(/[\p{L}\p{N}-]+/gu) ?? [];
  return `${[activity.id, ...words].join("_")}.py`;
}

export interface Incoming {
  question: Question;
  text: string;
  /** Whether taking it would replace different work. */
  conflicts: boolean;
}

export interface Opened {
  activity: Activity | undefined;
  answers: Incoming[];
  remarks: string[];
}

interface Split {
  activity: string;
  answers: Record<string, string>;
  remarks: string[];
}

/** Reads a file's answers and changes nothing yet. They may belong to another activity. */
export async function open(file: File, activities: Activity[]): Promise<Opened> {
  const split = await ask<Split>("exercise.split", {
    name: file.name,
    base64: await readBase64(file),
  });
  const activity = activities.find(({ id }) => id === split.activity);
  const answers = (activity?.questions ?? [])
    .map((question) => incoming(question, split.answers[question.id] ?? ""))
    .filter(({ question, text }) => isWork(question, text));
  return { activity, answers, remarks: split.remarks };
}

function incoming(question: Question, text: string): Incoming {
  const conflicts = isWork(question, readAnswer(question)) && !isAlreadyHeld(question, text);
  return { question, text, conflicts };
}

const isAlreadyHeld = (question: Question, text: string) =>
  readAnswer(question).trim() === text.trim();

/** A file holds no progress, so its answers wait to be checked again. */
export function take(answers: Incoming[]): void {
  for (const { question, text } of answers) {
    if (!isAlreadyHeld(question, text)) {
      keepAnswer(question);
      writeAnswer(question, text);
    }
    updateProgress(question, { unconfirmed: true });
  }
}
