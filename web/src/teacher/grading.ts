/** Grades a class through `recre.browser.grading`, checking each program from a clean state. */

import { readBase64 } from "../design";
import type { Lesson } from "../lessons/lesson";
import { ask, type CheckParams, check, type Result } from "../runtime";
import type { ClassMarks } from "./marking/book";
import type { Subject } from "./marking/mark";
import type { MarksStore } from "./marking/store";
import { encode, type Picked } from "./picking";

export interface Classwork {
  work: Picked;
  worksheet: Picked;
  /** Ids, as in `a,b`. Empty for those that most submissions answer. */
  activity: string;
  /** The lesson that named them, if one did. */
  lesson: Lesson | null;
  /** Where the teacher's marks are kept, if not in this browser. */
  marks?: MarksStore;
}

/** A class whose programs have all been checked. Any marking scheme can then be applied. */
export interface Checked {
  activity: string;
  /** The class as Python read it, in a form that only Python reads. */
  roll: string;
  results: Record<JobKey, Result[]>;
}

export interface Scheme {
  outOf: string;
  /** By question id. A question that is not here weighs 1. */
  weights: Record<string, string>;
  /** Whether a wrong answer earns the share of the tests that it passes. */
  partial: boolean;
  /** Whether what goes back to students holds the repairs. */
  showRepairs: boolean;
}

/** What is wrong in the scheme, by field: a question's id, `weights` or `out_of`. */
export type Faults = Record<string, string>;

export interface Grades {
  notices: string[];
  students: {
    name: string;
    id: string | null;
    team: string | null;
    grade: number | null;
    out_of: number;
    problem: string | null;
    page: string;
    /** What their marks are filed under. */
    key: string;
    subjects: Subject[];
  }[];
  /** In base 64, by name. */
  files: Record<string, string>;
  /** Each student's feedback, by their `page`. */
  pages: Record<string, string>;
  archive: string;
}

export interface ImportedMarks {
  /** Of the students whom the file marks, with what they already had. */
  marks: ClassMarks;
  /** How many of the present marks differ in the file. */
  replaced: number;
  notices: string[];
}

type JobKey = string;
type Jobs = Record<JobKey, CheckParams>;
type OnProgress = (done: number, total: number) => void;

/** Each takes an interpreter of its own, and the pool has a few only. */
const MOST_AT_ONCE = 4;
/** As patient as the command, so that a busy machine changes no grade. */
const SECONDS_A_QUESTION = 20;

export async function checkClass(
  { work, worksheet, marks: _, ...asked }: Classwork,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Checked> {
  const params = { files: await encode(work), worksheet: await encode(worksheet), ...asked };
  type Read = { activity: string; roll: string; jobs: Jobs };
  const { jobs, ...read } = await ask<Read>("grading.read", params, signal);
  return { ...read, results: await checkAll(jobs, signal, onProgress) };
}

/** The same class, with the repairs of its wrong answers. No grade changes. */
export async function searchRepairs(
  checked: Checked,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Checked> {
  const { roll, results } = checked;
  const jobs = await ask<Jobs>("grading.searches", { roll, results }, signal);
  if (Object.keys(jobs).length === 0) return checked;
  return { ...checked, results: { ...results, ...(await checkAll(jobs, signal, onProgress)) } };
}

export function findFaults(
  activity: string,
  { weights, outOf }: Pick<Scheme, "weights" | "outOf">,
): Promise<Faults> {
  return ask("grading.faults", { activity, weights, out_of: outOf });
}

/** Null if the scheme has faults. */
export function applyScheme(
  { roll, results }: Checked,
  scheme: Scheme,
  marks: ClassMarks,
): Promise<Grades | null> {
  const { weights, partial, outOf: out_of, showRepairs: show_repairs } = scheme;
  return ask("grading.report", { roll, results, weights, out_of, show_repairs, partial, marks });
}

export async function readMarks(
  { roll }: Checked,
  marks: ClassMarks,
  file: File,
): Promise<ImportedMarks> {
  return ask("grading.read_marks", {
    roll,
    marks,
    name: file.name,
    base64: await readBase64(file),
  });
}

async function checkAll(jobs: Jobs, signal: AbortSignal, onProgress: OnProgress) {
  const results: Checked["results"] = {};
  const queue = Object.entries(jobs).values();
  const total = Object.keys(jobs).length;
  let done = 0;

  async function takeJobs(): Promise<void> {
    for (const [key, job] of queue) {
      signal.throwIfAborted();
      const checking = check(job, SECONDS_A_QUESTION);
      signal.addEventListener("abort", checking.stop);
      results[key] = await checking;
      signal.removeEventListener("abort", checking.stop);
      onProgress(++done, total);
    }
  }

  onProgress(0, total);
  const lanes = Math.min(navigator.hardwareConcurrency || 1, MOST_AT_ONCE);
  await Promise.all(Array.from({ length: lanes }, takeJobs));
  return results;
}
