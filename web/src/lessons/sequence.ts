/** What a student works through, downloads and prints: a lesson, or one activity alone. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { links } from "../address";
import { loadActivity } from "../content";
import type { Activity, Question } from "../content/types";
import { LEVELS, nearestLevel } from "../proof/level";
import { type Standing, standingOf, useRecords } from "../storage";
import type { Language } from "../text";
import { type Exercise, isSet, type Lesson, titleInLesson, weightOf } from "./lesson";
import { lessonLinks } from "./links";

export interface Sequence {
  title: string;
  lesson: Lesson | null;
  /** The links to its first page and to its printed form. */
  home: string;
  print: string;
  parts: Part[];
  /** The ids that the lesson names and that this site does not have. */
  missing: string[];
}

export interface Part {
  activity: Activity;
  /** The link to its introduction, if the sequence stops there. */
  introduction: string | null;
  /** Its questions that are set. */
  stops: Stop[];
}

export interface Stop {
  activity: Activity;
  question: Question;
  /** From 1, through the whole sequence. */
  number: number;
  title: string;
  weight: string;
  link: string;
}

export const SequenceContext = createContext<Sequence | null>(null);

export function useSequence(): Sequence {
  const sequence = useContext(SequenceContext);
  if (!sequence) throw new Error("This page shows no activity.");
  return sequence;
}

export const stopsOf = ({ parts }: Sequence): Stop[] => parts.flatMap(({ stops }) => stops);

export type Reached = Stop & { standing: Standing };

/** The stops, each with how far the student has got. */
export function useReached(stops: Stop[]): Reached[] {
  const standing = ({ activity, question }: Stop) => standingOf(activity, question);
  useRecords(() => stops.map(standing));
  return stops.map((stop) => ({ ...stop, standing: standing(stop) }));
}

/** The way to a stop from the one before, which leads through an activity's introduction. */
export function wayTo({ parts }: Sequence, { question, link }: Stop): string {
  return parts.find(({ stops }) => stops[0]?.question === question)?.introduction ?? link;
}

export function alone(activity: Activity): Sequence {
  const stops = activity.questions.map((question, index) => ({
    activity,
    question,
    number: index + 1,
    title: question.title,
    weight: "1",
    link: links.question(activity, question),
  }));
  return {
    title: activity.title,
    lesson: null,
    home: links.activity(activity),
    print: links.print(activity),
    parts: [{ activity, introduction: null, stops }],
    missing: [],
  };
}

export async function loadLesson(lesson: Lesson, language: Language): Promise<Sequence> {
  const { overview, within, print } = lessonLinks(lesson);
  const loaded = await Promise.all(lesson.exercises.map(({ id }) => loadActivity(id, language)));
  let count = 0;

  function partOf(exercise: Exercise, activity: Activity): Part {
    const stops = activity.questions
      .filter((question) => isSet(exercise, question))
      .map((question) => ({
        activity,
        question,
        number: ++count,
        title: titleInLesson(activity, question),
        weight: weightOf(exercise, question),
        link: within(links.question(activity, question)),
      }));
    const introduction = activity.introduction ? within(links.activity(activity)) : null;
    return { activity, introduction, stops };
  }

  const parts = lesson.exercises
    .flatMap((exercise, index) => {
      const activity = loaded[index];
      return activity ? partOf(exercise, atLevel(activity, lesson.proof_level)) : [];
    })
    .filter(({ stops }) => stops.length > 0);
  return {
    title: lesson.title.replace(/[\s\p{Cc}]+/gu, " ").trim() || titleOf(parts),
    lesson,
    home: overview,
    print,
    parts,
    missing: lesson.exercises.filter((_, index) => !loaded[index]).map(({ id }) => id),
  };
}

const titleOf = (parts: Part[]) => parts.map(({ activity }) => activity.title).join(" · ");

function atLevel(activity: Activity, wanted: string | null): Activity {
  const level = LEVELS.find((each) => each === wanted);
  if (!level) return activity;
  const questions = activity.questions.map(({ proof, ...question }) => ({
    ...question,
    proof: proof && { ...proof, asked: nearestLevel(proof, level) },
  }));
  return { ...activity, questions };
}
