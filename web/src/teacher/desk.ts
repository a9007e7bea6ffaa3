/**
 * The class on the teacher's desk. It lives outside the page, so that reading the guide or changing
 * the language loses nothing, and only in memory, so that closing the tab leaves nothing but the
 * teacher's own marks.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { idsOf, type Lesson, weightsById } from "../lessons/lesson";
import type { Language } from "../text";
import {
  applyScheme,
  type Checked,
  type Classwork,
  checkClass,
  type Faults,
  findFaults,
  type Grades,
  type ImportedMarks,
  readMarks,
  type Scheme,
  searchRepairs,
} from "./grading";
import { type ClassMarks, MarkBook } from "./marking/book";
import { browserMarks, type MarksStore } from "./marking/store";

export interface Desk {
  classwork: Classwork;
  scheme: Scheme;
  faults: Faults;
  /** The activity that was found, which is kept while the same class is checked again. */
  found: string;
  /** What Python is doing to the class, if anything. */
  task: "reading" | "checking" | "searching" | null;
  /** That task's jobs: done, and in all. */
  progress: [number, number];
  checked: Checked | null;
  /** Always those of the present scheme: null while they are being worked out. */
  grades: Grades | null;
  /** Whether the files among `grades` are still to be written again, with the repairs. */
  isDraft: boolean;
  marks: ClassMarks;
  /** Whether `grades` has yet to catch up with `marks`. */
  isStale: boolean;
  hasUnsavedMarks: boolean;
  /** A `marks.csv` that waits for the class to be graded. */
  offeredMarks: File | null;
  error: string | null;
}

const TYPING_MILLISECONDS = 300;

let desk: Desk = {
  classwork: { work: new Map(), worksheet: new Map(), activity: "", lesson: null },
  scheme: { outOf: "20", weights: {}, partial: false, showRepairs: false },
  faults: {},
  found: "",
  task: null,
  progress: [0, 0],
  checked: null,
  grades: null,
  isDraft: false,
  marks: {},
  isStale: false,
  hasUnsavedMarks: false,
  offeredMarks: null,
  error: null,
};
let wordedIn: Language | undefined;
let work = new AbortController();
let typing: number | undefined;
const watchers = new Set<(desk: Desk) => void>();
const books = new Map<MarksStore, MarkBook>();

addEventListener("beforeunload", (event) => {
  if ([...books.values()].some(({ isSaved }) => !isSaved)) event.preventDefault();
});
// Otherwise this tab's next change would undo what another tab has marked.
addEventListener("storage", () => book().store === browserMarks && reloadMarks());

export function useDesk(language: Language): Desk {
  const [shown, show] = useState(desk);
  useLayoutEffect(() => {
    watchers.add(show);
    // Results are worded as they are checked, so another language takes another check.
    if (wordedIn && wordedIn !== language) restart();
    wordedIn = language;
    show(desk);
    return () => void watchers.delete(show);
  }, [language]);
  return shown;
}

export function changeClass(change: Partial<Classwork>): void {
  const found = change.worksheet && !change.work ? desk.found : "";
  update({ classwork: { ...desk.classwork, ...change }, found });
  restart();
}

/** Its marking scheme fills the form, where the teacher may still change it. */
export function chooseLesson(lesson: Lesson): void {
  const { out_of: outOf, partial } = lesson;
  update({ scheme: { ...desk.scheme, outOf, partial, weights: weightsById(lesson) } });
  changeClass({ activity: idsOf(lesson), lesson });
}

/** No program is checked again: the results are only written anew. */
export function changeScheme(scheme: Scheme): void {
  update({ scheme, grades: null });
  writeAfterTyping();
}

export function changeMarks(changed: ClassMarks): void {
  book().change(changed);
  showMarks();
}

export function saveMarks(): void {
  book().save();
}

export async function reloadMarks(): Promise<void> {
  await book().load();
  if (JSON.stringify(book().marks) !== JSON.stringify(desk.marks)) showMarks();
}

export function offerMarks(file: File | null): void {
  update({ offeredMarks: file });
}

export async function readOfferedMarks(file: File): Promise<ImportedMarks> {
  offerMarks(null);
  return readMarks(desk.checked as Checked, desk.marks, file);
}

export function skipRepairs(): void {
  work.abort();
  update({ task: null, isDraft: false });
}

function book(): MarkBook {
  const store = desk.classwork.marks ?? browserMarks;
  const found =
    books.get(store) ?? new MarkBook(store, () => update({ hasUnsavedMarks: book().hasFailed }));
  books.set(store, found);
  return found;
}

function showMarks(): void {
  update({ marks: book().marks, isStale: desk.checked !== null });
  writeAfterTyping();
}

function writeAfterTyping(): void {
  clearTimeout(typing);
  typing = setTimeout(write, TYPING_MILLISECONDS);
}

function update(change: Partial<Desk>): void {
  desk = { ...desk, ...change };
  for (const watcher of watchers) watcher(desk);
}

async function restart(): Promise<void> {
  work.abort();
  work = new AbortController();
  const controller = work;
  const task = desk.classwork.work.size > 0 ? "reading" : null;
  update({ task, progress: [0, 0], checked: null, grades: null, isDraft: true, error: null });
  write();
  try {
    if (task) await checkThenSearch(controller.signal);
  } catch (failure) {
    if (controller.signal.aborted) return;
    controller.abort();
    update({ task: null, isDraft: false, error: (failure as Error).message });
  }
}

async function checkThenSearch(signal: AbortSignal): Promise<void> {
  const reporting = (task: Desk["task"]) => (done: number, total: number) => {
    if (!signal.aborted) update({ task, progress: [done, total] });
  };
  const checked = await checkClass(desk.classwork, signal, reporting("checking"));
  await book().load();
  signal.throwIfAborted();
  const { marks, hasFailed: hasUnsavedMarks } = book();
  update({ checked, found: checked.activity, task: null, marks, hasUnsavedMarks });
  await write();
  const searched = await searchRepairs(checked, signal, reporting("searching"));
  signal.throwIfAborted();
  update({ checked: searched });
  if (searched !== checked) await write();
  signal.throwIfAborted();
  update({ task: null, isDraft: false });
}

async function write(): Promise<void> {
  const { classwork, found, checked, scheme, marks } = desk;
  const isWanted = () =>
    desk.classwork === classwork &&
    desk.checked === checked &&
    desk.scheme === scheme &&
    desk.marks === marks;
  const activity = classwork.activity || found;
  try {
    const faults = activity ? await findFaults(activity, scheme) : {};
    if (isWanted()) update({ faults });
    const grades = checked && isWanted() ? await applyScheme(checked, scheme, marks) : null;
    if (isWanted()) update({ grades, isStale: false });
  } catch (failure) {
    if (isWanted()) update({ error: (failure as Error).message });
  }
}
