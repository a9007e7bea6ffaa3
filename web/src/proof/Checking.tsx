import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Activity, Question } from "../content/types";
import { Button, MessageText, Notice } from "../design";
import { keepAnswer, useAnswer } from "../storage";
import { useWords } from "../text";
import { Feedback } from "../workbench/feedback/Feedback";
import { NextQuestion } from "../workbench/feedback/NextQuestion";
import { useShortcuts } from "../workbench/shortcuts";
import { type Checker, useCheck, useChecker } from "../workbench/useCheck";
import { Versions } from "../workbench/versions/Versions";
import { words } from "./words";
import "./proof.css";

export interface AnswerProps {
  activity: Activity;
  question: Question;
}

interface AnswerCheck extends Checker, AnswerProps {
  /** False at a further level than the one that was asked for. */
  counts: boolean;
  submit(): void;
}

/** Checks an answer that is not a program. A result never outlives the text that earned it. */
export function useAnswerCheck(
  { activity, question }: AnswerProps,
  source: string,
  counts = true,
): AnswerCheck {
  const recorded = useCheck(activity, question);
  const practice = useChecker(activity, question, { prepare: () => ({ earlier: [] }) });
  const checker = counts ? recorded : practice;
  const [, setText] = useAnswer(question);
  function submit() {
    // A text from a file may be laid out otherwise: what is checked is what will be handed in.
    if (counts) setText(source);
    checker.check(source);
  }
  useShortcuts({ check: submit, run: submit });
  useLayoutEffect(checker.clear, [source, counts]);
  return { ...checker, activity, question, counts, submit };
}

export function CheckButton({ checker }: { checker: AnswerCheck }) {
  const say = useWords(words);
  return (
    <Button variant="primary" icon="check" aria-busy={checker.checking} onClick={checker.submit}>
      {say.check}
    </Button>
  );
}

export function AnswerVersions({ question }: Pick<AnswerProps, "question">) {
  const [, setText] = useAnswer(question);
  function restore(text: string) {
    keepAnswer(question);
    setText(text);
  }
  return (
    <span class="proof-versions">
      <Versions question={question} onRestore={restore} />
    </span>
  );
}

interface OutcomeProps {
  checker: AnswerCheck;
  children?: ComponentChildren;
}

export function Outcome({ checker, children }: OutcomeProps) {
  const { activity, question, checking, result, problem } = checker;
  const say = useWords(words);
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (result) region.current?.scrollIntoView({ block: "nearest" });
  }, [result]);

  return (
    <div ref={region} class="proof-outcome" aria-live="polite">
      {checking && <p class="muted">{say.checking}</p>}
      {problem && (
        <Notice tone="warning">
          <MessageText text={problem} />
        </Notice>
      )}
      {result && (
        <Feedback result={result.status === "missing" ? { ...result, message: say.blank } : result}>
          {children}
          {result.status === "passed" && checker.counts && (
            <NextQuestion activity={activity} question={question} />
          )}
        </Feedback>
      )}
    </div>
  );
}
