import type { Proof } from "../proof/types";

/** What every visit fetches, in one language, as `recre.site.content` writes it. */
export interface Content {
  /** The first few, for the home page. `loadCatalogue` gives them all. */
  activities: Entry[];
  total: number;
  /** Pages of prose, by name. */
  guides: Record<string, Guide>;
  showSolutions: boolean;
}

/** Markdown rendered by `recre.site`, with any HTML of its own escaped or sanitised. */
export type Html = string;

export interface Guide {
  title: string;
  body: Html;
}

/** Enough to list an activity, to search for it, and to show a student's progress in it. */
export interface Entry {
  id: string;
  title: string;
  summary: string;
  level: string;
  view: string | null;
  /** The titles of the folders that lead to it in a teacher's bank. */
  chapter: string[];
  tags: string[];
  /** As its author wrote it, or empty. */
  difficulty: string;
  questions: QuestionEntry[];
}

export interface QuestionEntry {
  id: string;
  name: string;
  title: string;
}

export interface Activity extends Entry {
  introduction: Html;
  /** The path of the files that a worker needs for it; null if it has them from the start. */
  archive: string | null;
  preamble: string;
  questions: Question[];
}

export interface Question extends QuestionEntry {
  statement: Html;
  /** For a worksheet, if part of the statement is also that of the question just before. */
  printed: Html | null;
  hints: Html[];
  /** What a proof is built from, by label. */
  steps: Record<string, Html>;
  proof: Proof | null;
  starter: string;
  /** Null where the teacher hides solutions. */
  solution: string | null;
  explanation: Html | null;
  tries: number;
  /** The question's table in `activity.toml`. */
  settings: Record<string, unknown>;
}
