import type { RefObject } from "preact";
import type { View } from "../activities/view";
import type { Activity, Question } from "../content/types";
import { Button } from "../design";
import { earlierAnswers, keepAnswer, useAnswer } from "../storage";
import { useWords } from "../text";
import { Desk, type DeskHandle } from "./desk/Desk";
import { NextQuestion } from "./feedback/NextQuestion";
import { ParsonsReminder } from "./help/Help";
import { RepairOffer } from "./help/RepairOffer";
import { useCheck } from "./useCheck";
import { useProgram } from "./useProgram";
import { Versions } from "./versions/Versions";
import { words } from "./words";

interface Props {
  activity: Activity;
  question: Question;
  view: View;
  desk: RefObject<DeskHandle | null>;
}

/** The desk, set up for a question that is answered with a program. */
export function CodeAnswer({ activity, question, view, desk }: Props) {
  const say = useWords(words);
  const [text, setText] = useAnswer(question);
  const checker = useCheck(activity, question, { replay: true, repair: true });
  const program = useProgram(text, () => ({
    activity: activity.id,
    question: question.id,
    earlier: earlierAnswers(activity, question),
  }));

  function replace(other: string) {
    keepAnswer(question);
    desk.current?.rewrite(() => other);
  }

  const reset = () => replace(question.starter);
  const repair = checker.outcome?.source === text && checker.result?.repair;
  return (
    <Desk
      {...{ text, program, checker }}
      handle={desk}
      onChange={setText}
      puzzle={{ State: view.State, start: question.settings.start }}
      tools={
        <>
          <Versions question={question} onRestore={replace} />
          <Button variant="quiet" icon="reset" label={say.reset} onClick={reset} />
        </>
      }
      afterResult={
        checker.result?.status === "passed" ? (
          <NextQuestion activity={activity} question={question} />
        ) : (
          <>
            {repair && (
              <RepairOffer
                question={question}
                source={text}
                mended={repair.code}
                onApply={replace}
              />
            )}
            <ParsonsReminder question={question} />
          </>
        )
      }
    />
  );
}
