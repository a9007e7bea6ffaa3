/** Which questions the board shows. */

import type { Entry, QuestionEntry } from "../../content/types";
import { isSet, type Lesson, titleInLesson } from "../../lessons/lesson";
import type { Student } from "./classroom";

export interface Column {
  activity: Entry;
  question: QuestionEntry;
}

export const columnsOf = (activity: Entry): Column[] =>
  activity.questions.map((question) => ({ activity, question }));

export function lessonColumns({ exercises }: Lesson, catalogue: Entry[]): Column[] {
  return exercises.flatMap((exercise) =>
    catalogue
      .filter(({ id }) => id === exercise.id)
      .flatMap(columnsOf)
      .filter(({ question }) => isSet(exercise, question)),
  );
}

const activityIdOf = (question: string) => question.split("/")[0];

/** Null for a question that the site does not ask. */
export function columnFor(id: string | null, catalogue: Entry[]): Column | null {
  const activity = catalogue.find((each) => each.id === activityIdOf(id ?? ""));
  const question = activity?.questions.find((each) => each.id === id);
  return activity && question ? { activity, question } : null;
}

export const titleOf = ({ activity, question }: Column): string =>
  titleInLesson(activity, question);

/** The activities that anyone has begun, the most worked on first. */
export function activitiesBegun(students: Student[], catalogue: Entry[]): Entry[] {
  const begun = students.flatMap(({ progress }) => Object.keys(progress).map(activityIdOf));
  const counts = new Map<string | undefined, number>();
  for (const id of begun) counts.set(id, (counts.get(id) ?? 0) + 1);
  const countOf = ({ id }: Entry) => counts.get(id) ?? 0;
  return catalogue.filter(countOf).sort((one, other) => countOf(other) - countOf(one));
}

/** A student's answer to one question. */
export interface Spot {
  student: Student;
  column: Column;
}
