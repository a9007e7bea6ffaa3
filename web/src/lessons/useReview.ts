import { useEffect, useState } from "preact/hooks";
import { ask } from "../runtime";
import { idsOf, type Lesson, weightsById } from "./lesson";

/** What Python finds in a lesson that is being composed. */
export interface Review {
  /** By field: a question's id, `weights` or `out_of`; or `lesson`, for the whole. */
  faults: Record<string, string>;
  /** The ids of the questions that have no test. */
  untested: string[];
}

const NOTHING: Review = { faults: {}, untested: [] };
const TYPING_MILLISECONDS = 300;

export function useReview(lesson: Lesson): Review {
  const [review, setReview] = useState(NOTHING);
  const activity = idsOf(lesson);
  const form = JSON.stringify({ weights: weightsById(lesson), out_of: lesson.out_of });
  useEffect(() => {
    let isWanted = true;
    async function look(): Promise<Review> {
      const faults = await ask<Review["faults"]>("grading.faults", {
        activity,
        ...JSON.parse(form),
      });
      return { faults, untested: await ask("lessons.untested", { activity }) };
    }
    const timer = setTimeout(async () => {
      const refused = ({ message }: Error) => ({ ...NOTHING, faults: { lesson: message } });
      const found = activity ? await look().catch(refused) : NOTHING;
      if (isWanted) setReview(found);
    }, TYPING_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [activity, form]);
  return review;
}
