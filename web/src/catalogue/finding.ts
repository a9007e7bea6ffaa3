/** Which of the site's activities match what is asked for, chapter by chapter. */

import type { Entry } from "../content/types";

export type Stage = "untouched" | "started" | "passed";

/** An empty field asks for nothing. */
export interface Wanted {
  search?: string;
  tag?: string;
  difficulty?: string;
  progress?: string;
}

export interface Chapter {
  /** Empty for what lies in no folder. */
  title: string;
  entries: Entry[];
}

const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replace(/[^\p{L}\p{N}]+/gu, " ");

/** Reads the catalogue once, and gives the function that searches it. Every word must be found. */
export function finder(entries: Entry[]) {
  const texts = entries.map(({ id, title, summary, chapter, tags, questions }) => {
    const asked = questions.flatMap((question) => [question.title, question.name]);
    return plain([id, title, summary, ...chapter, ...tags, ...asked].join(" "));
  });
  return ({ search = "", tag, difficulty, progress }: Wanted, stageOf: (entry: Entry) => Stage) => {
    const words = plain(search).split(" ");
    return entries.filter(
      (entry, index) =>
        words.every((word) => texts[index]?.includes(word)) &&
        (!tag || entry.tags.includes(tag)) &&
        (!difficulty || entry.difficulty === difficulty) &&
        (!progress || stageOf(entry) === progress),
    );
  };
}

export function inChapters(entries: Entry[]): Chapter[] {
  const chapters = new Map<string, Chapter>();
  for (const entry of entries) {
    const title = entry.chapter.join(" › ");
    if (!chapters.has(title)) chapters.set(title, { title, entries: [] });
    chapters.get(title)?.entries.push(entry);
  }
  return [...chapters.values()];
}

/** Each once, with 9 before 10. */
export function choicesAmong(values: string[], language: string): string[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...new Set(values)].filter(Boolean).sort(compare);
}
