import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Listing } from "../editor/Listing";
import { useWords } from "../text";
import { Pane } from "./Pane";
import type { Step, Timeline } from "./timeline";
import { words } from "./words";

interface Props {
  timeline: Timeline;
  position: number;
  text: string;
  onLine(line: number, direction: 1 | -1): void;
}

/** The file that is running. Each line that ever runs is a button that goes there. */
export function Code({ timeline, position, text, onLine }: Props) {
  const say = useWords(words);
  const step = timeline.steps[position] as Step;
  const { file } = step.call.scope;
  const before = timeline.steps[position - 1];
  const isFault = step.kind === "raise" || step.kind === "end";
  const latest = useRef(onLine);
  latest.current = onLine;

  const listing = useMemo(() => {
    const inFile = timeline.steps.filter((s) => s.call.scope.file === file && s.kind !== "end");
    const lines = [...new Set(inFile.flatMap(({ line }) => line ?? []))].sort((a, b) => a - b);
    const texts = text.split("\n");
    return (
      <>
        <Listing code={text} />
        <fieldset aria-label={say.lines} onKeyDown={moveFocus}>
          {lines.map((line, index) => (
            <button
              type="button"
              style={{ gridRow: `${line} / span 1` }}
              title={say.goToLine(line)}
              aria-label={`${say.goToLine(line)} : ${texts[line - 1]?.trim()}`}
              tabIndex={index === 0 ? 0 : -1}
              onClick={(event) => latest.current(line, event.shiftKey ? -1 : 1)}
            />
          ))}
        </fieldset>
      </>
    );
  }, [timeline, file, text, say]);

  const mark = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => mark.current?.scrollIntoView({ block: "nearest" }), [step]);

  return (
    <Pane title={file ?? say.code} class="stepping-code">
      <div class="stepping-listing">
        {before?.line && before.call.scope.file === file && before.line !== step.line && (
          <span class="stepping-mark before" style={{ gridRow: `${before.line} / span 1` }} />
        )}
        {step.line && (
          <span
            ref={mark}
            class={isFault ? "stepping-mark fault" : "stepping-mark now"}
            style={{ gridRow: `${step.line} / span 1` }}
          />
        )}
        {listing}
      </div>
    </Pane>
  );
}

function moveFocus(event: KeyboardEvent) {
  const { previousElementSibling, nextElementSibling } = event.target as Element;
  const next = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
