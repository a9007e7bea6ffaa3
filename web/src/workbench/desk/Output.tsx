import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, MessageText, Notice } from "../../design";
import { useWords } from "../../text";
import { Console } from "../console/Console";
import { Feedback } from "../feedback/Feedback";
import type { Checker } from "../useCheck";
import type { Program } from "../useProgram";
import type { Puzzle } from "./Stage";
import { useStepping } from "./useStepping";
import { words } from "./words";

export type Tab = "result" | "console";

interface Props {
  tab: Tab;
  onTab(tab: Tab): void;
  /** The editor's. */
  text: string;
  program: Program;
  checker?: Checker;
  afterResult: ComponentChildren;
  onLine(line: number, file?: string | null): void;
  puzzle?: Puzzle;
}

/** Under the editor: the console and, in a question, the result of the last check. */
export function Output(props: Props) {
  const { tab, onTab, text, program, checker, afterResult, onLine, puzzle } = props;
  const say = useWords(words);
  const id = useId();
  const tabs: Tab[] = checker ? ["result", "console"] : ["console"];

  const { view, replayCase, reopen } = useStepping(program, checker, puzzle?.State);

  function step() {
    checker?.stop();
    onTab("console");
    program.run(text, { record: true });
  }

  const asking = program.state === "asking";
  useLayoutEffect(() => {
    if (asking) onTab("console");
  }, [asking, onTab]);

  // On a narrow screen, the verdict would come out of sight, under the editor.
  const verdict = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (checker?.result) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [checker?.checking]);

  function onKey({ key }: KeyboardEvent) {
    const other = tabs.find((each) => each !== tab);
    if (!other || !["ArrowLeft", "ArrowRight"].includes(key)) return;
    onTab(other);
    document.getElementById(`${id}-${other}`)?.focus();
  }

  return (
    <>
      <div class="desk-tabs">
        <div role="tablist" onKeyDown={onKey}>
          {tabs.map((each) => (
            <button
              type="button"
              role="tab"
              id={`${id}-${each}`}
              aria-selected={each === tab}
              tabIndex={each === tab ? 0 : -1}
              onClick={() => onTab(each)}
            >
              {say[each]}
            </button>
          ))}
        </div>
        {reopen && <Button small variant="quiet" icon="eye" label={say.reopen} onClick={reopen} />}
        <Button small variant="quiet" icon="steps" onClick={step}>
          {say.step}
        </Button>
      </div>
      {view}
      {checker && (
        <div
          ref={verdict}
          class="desk-result"
          role="tabpanel"
          aria-labelledby={`${id}-result`}
          hidden={tab !== "result"}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          tabIndex={0}
        >
          <div aria-live="polite">
            {checker.result ? (
              <Feedback result={checker.result} onLine={onLine}>
                {replayCase && (
                  <Button small class="desk-replay" icon="steps" onClick={replayCase}>
                    {say.replay}
                  </Button>
                )}
                {afterResult}
              </Feedback>
            ) : checker.problem ? (
              <Notice tone="danger">
                <MessageText text={checker.problem} />
              </Notice>
            ) : (
              <p class="desk-note">{checker.checking ? say.checking : say.unchecked}</p>
            )}
          </div>
          {checker.outcome && checker.outcome.source !== text && (
            <p class="desk-note">{say.stale}</p>
          )}
        </div>
      )}
      <div
        class="desk-console"
        role="tabpanel"
        aria-labelledby={`${id}-console`}
        hidden={tab !== "console"}
      >
        <Console program={program} onLine={onLine} shown={tab === "console"} />
      </div>
    </>
  );
}
