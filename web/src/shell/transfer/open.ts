/** Work coming into the page from a file. Python finds the answers. */

import type { Activity, Question } from "../../content/types";
import { ask, Refused } from "../../runtime";
import {
  addFile,
  answerKey,
  base64Of,
  contentOf,
  type FileContent,
  fileKey,
  isWork,
  keepAnswer,
  readAnswer,
  updateProgress,
  writeAnswer,
} from "../../storage";
import { currentProfile } from "../../storage/profiles";
import type { ActivityLoader } from "../useActivityLoader";
import type { ArchiveFault, NamedBytes } from "./archive";
import { noteDownload } from "./download";

/** Past these, a file is not even read. Python applies the finer limits. */
export const largestMegabytes = (file: File): number => (isZip(file) ? 100 : 20);

const isZip = (file: File) => /\.zip$/i.test(file.name);

export interface Incoming {
  activity: Activity;
  question: Question;
  text: string;
  /** Whether taking it would replace different work. */
  conflicts: boolean;
}

export interface Opened {
  student: string | null;
  answers: Incoming[];
  programs: [name: string, content: FileContent][];
  remarks: string[];
}

/** What `recre.browser.opening.answers` finds. */
interface Found {
  student: string | null;
  answers: Record<string, Record<string, string>>;
  remarks: string[];
}

/** Reads a file and changes nothing yet. */
export async function open(file: File, load: ActivityLoader): Promise<Opened | ArchiveFault> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(file)) return openAnswers([file.name, bytes], load);

  const archive = (await import("./archive")).unpack(bytes);
  if (typeof archive === "string") return archive;
  const opened: Opened = {
    student: archive.student,
    answers: [],
    programs: archive.programs.map(([name, data]) => [name, contentOf(data)]),
    remarks: [],
  };
  for (const answerFile of archive.answerFiles) {
    try {
      opened.answers.push(...(await openAnswers(answerFile, load)).answers);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      opened.remarks.push(`\`${answerFile[0]}\` — ${error.message}`);
    }
  }
  return opened;
}

async function openAnswers([name, bytes]: NamedBytes, load: ActivityLoader): Promise<Opened> {
  const base64 = base64Of(contentOf(bytes));
  const found = await ask<Found>("opening.answers", { name, base64 });
  const activities = await Promise.all(Object.keys(found.answers).map(load));
  const answers = activities.flatMap((activity) =>
    activity ? answersTo(activity, found.answers[activity.id] ?? {}) : [],
  );
  return { ...found, answers, programs: [] };
}

function answersTo(activity: Activity, texts: Record<string, string>): Incoming[] {
  return activity.questions.flatMap((question) => {
    const text = texts[question.id] ?? "";
    const conflicts = isWork(question, readAnswer(question)) && !isAlreadyHeld(question, text);
    return isWork(question, text) ? [{ activity, question, text, conflicts }] : [];
  });
}

const isAlreadyHeld = (question: Question, text: string) =>
  readAnswer(question).trim() === text.trim();

/** A file holds no progress, so its answers wait to be checked again. */
export function take({ answers, programs }: Pick<Opened, "answers" | "programs">): void {
  for (const { question, text } of answers) {
    if (!isAlreadyHeld(question, text)) {
      keepAnswer(question);
      writeAnswer(question, text);
    }
    updateProgress(question, { unconfirmed: true });
  }
  const keys = [
    ...answers.map(({ question }) => answerKey(question)),
    ...programs.map(([name, content]) => fileKey(addFile(name, content))),
  ];
  noteDownload(keys, currentProfile().id);
}
