/** When each degree of help is on offer. */

import type { Question } from "../../content/types";
import type { Progress } from "../../storage";

export const isOver = ({ passed, gaveUp }: Progress): boolean => passed || gaveUp;

/** Whether the teacher wants more tries before the student may give up. */
export function isTooSoon(question: Question, progress: Progress): boolean {
  return !!question.settings.withhold && !isOver(progress) && progress.failures < question.tries;
}

/** A repair gives as much away as the solution, so it follows the same rules. */
export function offersRepair(question: Question, progress: Progress): boolean {
  return !!question.solution && !isTooSoon(question, progress);
}

/**
 * How many more checks until the shuffled lines, or null if there are none to offer. Any check
 * counts: they help most a student who cannot get past the starter, or the syntax.
 */
export function checksBeforeParsons(question: Question, progress: Progress): number | null {
  if (!question.solution || isOver(progress)) return null;
  return Math.max(0, question.tries - progress.failures - progress.stumbles);
}
