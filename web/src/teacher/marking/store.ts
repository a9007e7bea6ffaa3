/** Where the teacher's marks are kept: in this browser, or by a live class's server. */

import { eraseUnder, keysUnder, load, read, stored, write } from "../../storage/records";

/** One student's document, as `recre.classroom.marks.model` reads it. */
export type StudentMarks = Record<string, unknown>;

export interface MarksStore {
  /** By student's key. */
  load(): Promise<Record<string, StudentMarks>>;
  /** Rejects if they are not stored. */
  save(student: string, marks: StudentMarks): Promise<void>;
}

const FOLDER = "marks/";

export const browserMarks: MarksStore = {
  async load() {
    await load(FOLDER);
    const entries = keysUnder(FOLDER).map((key) => [key.slice(FOLDER.length), read(key)]);
    return Object.fromEntries(entries.filter(([, marks]) => marks));
  },
  async save(student, marks) {
    write(FOLDER + student, marks);
    if (!(await stored())) throw new Error("The browser did not store the marks.");
  },
};

export const hasBrowserMarks = () => keysUnder(FOLDER).length > 0;

export const eraseBrowserMarks = () => eraseUnder(FOLDER);
