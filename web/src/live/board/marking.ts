/** Puts a collection on the teacher's desk, where grades are worked out from the code. */

import type { Lesson } from "../../lessons/lesson";
import { changeClass, chooseLesson } from "../../teacher/desk";
import type { Grades } from "../../teacher/grading";
import type { MarksStore, StudentMarks } from "../../teacher/marking/store";
import { asRefusal, call, type Feedback, type Remote } from "../api";
import { Signal } from "../signal";
import { access } from "./access";
import { type Collection, read } from "./classroom";

/** The name by which `recre.browser.grading` knows a collection. */
const FILE = "recre-collection.json";

export interface OnDesk {
  /** Null for the work as it stood when it was fetched. */
  collection: Collection | null;
  /** The teacher's page may have put another class on the desk since. */
  work: Map<string, File>;
}

export const onDesk = new Signal<{ copies: OnDesk | null }>({ copies: null });

/** A whole class's feedback may go faster than the server allows. */
async function put<T>(path: string, body: object): Promise<T> {
  try {
    return await call<T>(access.state.secret, "PUT", path, body);
  } catch (error) {
    const { reason, retrySeconds } = asRefusal(error);
    if (reason !== "too_fast") throw error;
    await new Promise((resume) => setTimeout(resume, Math.max(1, retrySeconds) * 1000));
    return put(path, body);
  }
}

export async function grade(collection: Collection | null): Promise<void> {
  const copies = await read<{ lesson: Lesson | null }>(
    `collections/${collection?.id ?? "current"}`,
  );
  const work = new Map([[FILE, new File([JSON.stringify(copies)], FILE)]]);
  clearDesk();
  if (copies.lesson) chooseLesson(copies.lesson);
  changeClass({ work, marks: marksOnServer() });
  onDesk.update({ copies: { collection, work } });
}

export function clearDesk(): void {
  changeClass({
    work: new Map(),
    worksheet: new Map(),
    activity: "",
    lesson: null,
    marks: undefined,
  });
  onDesk.update({ copies: null });
}

/** If another tab has changed a student's marks, a save fails once: trying again replaces them. */
function marksOnServer(): MarksStore {
  const revisions = new Map<string, number>();
  return {
    async load() {
      const marks = Object.entries((await read<{ marks: Record<string, Remote> }>("marks")).marks);
      for (const [student, { revision }] of marks) revisions.set(student, revision);
      return Object.fromEntries(
        marks.map(([student, { value }]) => [student, (value ?? {}) as StudentMarks]),
      );
    },
    async save(student, value) {
      const base = revisions.get(student) ?? null;
      try {
        const { revision } = await put<Remote>(`students/${student}/marks`, { base, value });
        revisions.set(student, revision);
      } catch (error) {
        const { revision } = asRefusal(error).body;
        if (revision) revisions.set(student, revision);
        throw error;
      }
    },
  };
}

/** Each of those students gets their own page. With no grades, it is taken back. */
export async function handBack(
  students: number[],
  collection: Collection | null,
  title: string,
  grades: Grades | null,
): Promise<number> {
  const feedbackOf = (student: number): Feedback | null => {
    const row = grades?.students.find(({ key }) => key === String(student));
    const page = row && grades?.pages[row.page];
    return row && page ? { title, grade: row.grade, out_of: row.out_of, page } : null;
  };
  for (const student of students) {
    await put(`students/${student}/feedback`, {
      collection: collection?.id ?? null,
      value: feedbackOf(student),
    });
  }
  return students.filter(feedbackOf).length;
}
