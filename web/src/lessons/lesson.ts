/** A lesson as its link carries it. `recre.exercises.lesson_file` reads the same record. */

import type { Query } from "../address";
import type { Entry, QuestionEntry } from "../content/types";
import type { Language } from "../text";

/** Numbers stay as they were typed. */
export interface Lesson {
  title: string;
  out_of: string;
  partial: boolean;
  proof_level: string | null;
  exercises: Exercise[];
}

export interface Exercise {
  id: string;
  /** By question name. A question that is not here weighs 1. */
  weights: Record<string, string>;
}

/** As `recre.exercises.lesson.MOST_ACTIVITIES`. */
export const MOST_EXERCISES = 40;
const FORMAT = "1";
const USUAL_TOTAL = "20";

export function lessonFrom(query: Query): Lesson {
  const ids = new Set((query.e ?? "").split(",").filter(Boolean));
  const weightsOf = (id: string) =>
    Object.entries(query)
      .filter(([key]) => key.startsWith(`${id}.`))
      .map(([key, weight]) => [key.slice(id.length + 1), weight]);
  return {
    title: query.title ?? "",
    out_of: query.out_of ?? USUAL_TOTAL,
    partial: Boolean(query.partial),
    proof_level: query.proofs ?? null,
    exercises: [...ids].map((id) => ({ id, weights: Object.fromEntries(weightsOf(id)) })),
  };
}

/** The format comes last, so that a link that was cut short is known as such. */
export function queryOf(lesson: Lesson): Query {
  const { title, out_of, partial, proof_level, exercises } = lesson;
  const weights = exercises.flatMap(({ id, weights }) =>
    Object.entries(weights).map(([name, weight]) => [`${id}.${name}`, weight]),
  );
  return {
    ...(title && { title }),
    e: idsOf(lesson),
    ...Object.fromEntries(weights.filter(([, weight]) => weight !== "1")),
    ...(out_of !== USUAL_TOTAL && { out_of }),
    ...(partial && { partial: "1" }),
    ...(proof_level && { proofs: proof_level }),
    v: FORMAT,
  };
}

/** From the part of an address that follows `#/lesson/`. Null if it is not a whole link of ours. */
export function lessonIn(segment: string): Lesson | null {
  const query = Object.fromEntries(new URLSearchParams(segment));
  const lesson = lessonFrom(query);
  const count = lesson.exercises.length;
  return query.v === FORMAT && count > 0 && count <= MOST_EXERCISES ? lesson : null;
}

/** As in `recre grade --activity a,b`. */
export const idsOf = ({ exercises }: Lesson): string => exercises.map(({ id }) => id).join(",");

export const weightOf = ({ weights }: Exercise, { name }: QuestionEntry): string =>
  (Object.hasOwn(weights, name) ? weights[name] : undefined) ?? "1";

/** A question of weight 0 is not set: the student does not see it. */
export const isSet = (exercise: Exercise, question: QuestionEntry): boolean =>
  !/^\s*0*[.,]?0+\s*$/.test(weightOf(exercise, question));

/** Among several exercises, « Question 1 » alone would say too little. */
export const titleInLesson = ({ title, questions }: Entry, question: QuestionEntry): string =>
  questions.length === 1 ? title : `${title} · ${question.title}`;

const STEMS = { fr: "seance", en: "lesson" };
const MOST_WORDS_IN_A_STEM = 5;

/** For the lesson's file and a student's download. `recre.classroom.intake.people` knows the form. */
export function fileStem({ title }: Lesson, language: Language): string {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = (plain.match(/[a-z0-9]{1,20}/g) ?? []).filter((word) => word !== STEMS[language]);
  return [STEMS[language], ...words.slice(0, MOST_WORDS_IN_A_STEM)].join("-");
}

/** By question id, as a marking scheme takes them. */
export function weightsById({ exercises }: Lesson): Record<string, string> {
  return Object.fromEntries(
    exercises.flatMap(({ id, weights }) =>
      Object.entries(weights).map(([name, weight]) => [`${id}/${name}`, weight]),
    ),
  );
}
