import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Activity, Html, Question } from "../../content/types";
import { Button, Prose } from "../../design";
import { Listing } from "../../editor/Listing";
import { useProgress } from "../../storage";
import { useWords } from "../../text";
import { splitAtTests } from "../visibleTests";
import { checksBeforeParsons, isOver, isTooSoon } from "./access";
import { appendCode, replaceCode } from "./copying";
import { GiveUpDialog } from "./GiveUpDialog";
import { Parsons } from "./Parsons";
import { words } from "./words";
import "./help.css";

interface Props {
  activity: Activity;
  question: Question;
  /** Changes the editor's text. Absent where the answer is not a program. */
  rewrite?(change: (text: string) => string): void;
}

/** Past that, the teacher does not mean the shuffled lines to be reached. */
const MOST_CHECKS_ANNOUNCED = 20;

/** From the lightest to the fullest: hints, the solution's shuffled lines, the solution. */
export function Help({ activity, question, rewrite }: Props) {
  const say = useWords(words);
  const [progress, update] = useProgress(question);
  const [dialog, setDialog] = useState<"parsons" | "giveUp" | null>(null);
  const close = () => setDialog(null);
  const { hints, solution, explanation } = question;
  const hasCode = !!solution && !!rewrite;
  const hasSolution = hasCode || !!explanation;
  // A proof cannot be given up: its correction waits, folded, after the first try.
  const withheld = !isOver(progress) && (!!rewrite || progress.failures === 0);
  const offersSolution = hasSolution && !!rewrite && !isTooSoon(question, progress);
  const checksLeft = hasCode ? checksBeforeParsons(question, progress) : null;
  const onTake = (code: string) => rewrite?.((text) => replaceCode(text, code));

  // The button that was pressed may be gone: what it opened takes the focus, and comes into view.
  const section = useRef<HTMLDivElement>(null);
  const opened = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (opened.current) reveal(section.current?.querySelector<HTMLElement>(opened.current));
    opened.current = null;
  });

  function openHint() {
    opened.current = `.help-hint:nth-child(${progress.hints + 1})`;
    update({ hints: progress.hints + 1 });
  }

  function showSolution() {
    if (withheld) setDialog("giveUp");
    else reveal(section.current?.querySelector<HTMLElement>(".help-solution"));
  }

  function giveUp() {
    opened.current = ".help-solution";
    close();
    update({ gaveUp: true });
  }

  return (
    <>
      <div ref={section} class="screen-only" onClickCapture={ignoreRepeat}>
        {hints.slice(0, progress.hints).map((hint, index) => (
          <div class="help-hint" tabIndex={-1}>
            <h2>{say.hint(index + 1)}</h2>
            <Prose html={hint} view={activity.view} />
            {rewrite && codeIn(hint) && (
              <Button
                small
                icon="copy"
                onClick={() => rewrite((text) => appendCode(text, codeIn(hint)))}
              >
                {say.append}
              </Button>
            )}
          </div>
        ))}
        {hasSolution && !withheld && (
          <details class="help-solution">
            <summary>{hasCode ? say.solution : say.correction}</summary>
            {hasCode && (
              <>
                <Listing code={splitAtTests(solution)[0].trimEnd()} />
                <Button small icon="copy" onClick={() => onTake(solution)}>
                  {say.take}
                </Button>
              </>
            )}
            {explanation && <Prose html={explanation} view={activity.view} />}
          </details>
        )}
      </div>

      <div class="help-offers screen-only" onClickCapture={ignoreRepeat}>
        {progress.hints < hints.length && (
          <Button small icon="hint" onClick={openHint}>
            {say.openHint(progress.hints + 1, hints.length)}
          </Button>
        )}
        {offersSolution && (
          <Button small variant="quiet" icon="eye" onClick={showSolution}>
            {hasCode ? say.showSolution : say.showCorrection}
          </Button>
        )}
        {checksLeft === 0 && (
          <Button small icon="shuffle" onClick={() => setDialog("parsons")}>
            {say.parsons}
          </Button>
        )}
        {!!checksLeft && checksLeft <= MOST_CHECKS_ANNOUNCED && (
          <p class="help-coming">{say.parsonsComing(checksLeft)}</p>
        )}
      </div>

      {dialog === "parsons" && hasCode && (
        <Parsons {...{ activity, question, solution, onTake }} onClose={close} />
      )}
      {dialog === "giveUp" && (
        <GiveUpDialog
          title={say.giveUpTitle}
          body={say.giveUpBody}
          action={say.showSolution}
          onGiveUp={giveUp}
          onClose={close}
        />
      )}
    </>
  );
}

/** The first click of a double one has moved the buttons: the second must not press another. */
function ignoreRepeat(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

/** A hint's block of Python, such as a game's loop, or nothing. */
function codeIn(hint: Html): string {
  const parsed = new DOMParser().parseFromString(hint, "text/html");
  return parsed.querySelector("pre > code.language-python")?.textContent ?? "";
}

function reveal(part: HTMLElement | null | undefined) {
  if (part instanceof HTMLDetailsElement) part.open = true;
  (part?.querySelector<HTMLElement>(":scope > summary") ?? part)?.focus({ preventScroll: true });
  part?.scrollIntoView({ block: "nearest" });
}

/** Says, where the student is looking after a failure, that the shuffled lines are on offer. */
export function ParsonsReminder({ question }: { question: Question }) {
  const say = useWords(words);
  const [progress] = useProgress(question);
  return checksBeforeParsons(question, progress) === 0 ? (
    <p class="help-reminder">{say.reminder}</p>
  ) : null;
}
