/** A mark as it is typed. What it is worth, and whether it will do, is for Python to say. */

import type { StudentMarks } from "./store";

const FORMAT = 1;

export interface Mark {
  points: string;
  out_of: string;
  rubric: string[];
  comment: string;
  version: string;
}

/** A question, or the whole lesson, as `recre.browser.marking` gives it. */
export interface Subject {
  id: string;
  title: string;
  worth: number;
  out_of: string;
  machine: number | null;
  given: number | null;
  outcome: "passed" | "partial" | "failed" | "missing" | "unjudged" | null;
  messages: string[];
  /** A proof, or the part of one that the machine could not judge. */
  text: string | null;
  code: string;
  rubric: { text: string; points: number }[];
  version: string;
  is_marked: boolean;
  is_outdated: boolean;
  /** By field: `points`, or a criterion's index. */
  faults: Record<string, string>;
}

const BLANK: Mark = { points: "", out_of: "", rubric: [], comment: "", version: "" };

const bySubject = (marks?: StudentMarks) => (marks?.marks ?? {}) as Record<string, Partial<Mark>>;

export function markOn(subject: Subject, marks?: StudentMarks): Mark {
  return { ...BLANK, ...bySubject(marks)[subject.id] };
}

export function withMark(subject: Subject, mark: Mark, marks?: StudentMarks): StudentMarks {
  return { format: FORMAT, marks: { ...bySubject(marks), [subject.id]: mark } };
}
