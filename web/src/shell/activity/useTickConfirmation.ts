import { useEffect } from "preact/hooks";
import { useContent } from "../../content";
import type { Activity, Question } from "../../content/types";
import { checkInBackground } from "../../runtime";
import {
  activitiesInDoubt,
  readAnswer,
  type Submission,
  standingOf,
  submit,
  subscribe,
} from "../../storage";
import { type ActivityLoader, useActivityLoader } from "../useActivityLoader";

/** Long enough that an earlier answer is not judged at every key. */
const QUIET_MILLISECONDS = 1200;

/**
 * Checks again, unasked, the answers whose tick is in doubt: those from a file or from format 1,
 * and those that passed after an answer that has changed since. A failure is not counted as a try.
 */
export function useTickConfirmation(shown: Activity | undefined): void {
  const { activities } = useContent();
  const loadActivity = useActivityLoader();
  useEffect(() => {
    let timer: number | undefined;
    const listed = shown ? [shown, ...activities] : activities;
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(
        () => confirmAll(activitiesInDoubt(listed), loadActivity),
        QUIET_MILLISECONDS,
      );
    }
    wait();
    const unsubscribe = subscribe(wait);
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [activities, loadActivity, shown]);
}

async function confirmAll(ids: string[], loadActivity: ActivityLoader): Promise<void> {
  for (const id of ids) {
    const activity = await loadActivity(id).catch(() => null);
    if (!activity) continue;
    for (const question of activity.questions) await confirm(activity, question);
  }
}

async function confirm(activity: Activity, question: Question): Promise<void> {
  const isInDoubt = () => standingOf(activity, question) === "unconfirmed";
  if (!isInDoubt()) return;
  let submission: Submission | undefined;
  const result = await checkInBackground(() => {
    if (!isInDoubt()) return null;
    submission = submit(activity, question, readAnswer(question));
    return submission.params;
  });
  // The student may have checked another text meanwhile, whose verdict must stand.
  if (result && submission?.params.source === readAnswer(question)) {
    submission.record(result);
  }
}
