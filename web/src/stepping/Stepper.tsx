import { useCallback, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, MessageText } from "../design";
import { useWords } from "../text";
import { CallTree } from "./CallTree";
import { Code } from "./Code";
import { Controls, type Move, moveFor } from "./Controls";
import { changesBetween } from "./changes";
import { Drawing, Printed } from "./Effects";
import type { SteppingProps } from "./index";
import { Memory } from "./memory/Memory";
import { sheetsOf, type Unfolding } from "./memory/sheets";
import { Pane } from "./Pane";
import { headline, newsOf } from "./telling";
import { type Step, Timeline } from "./timeline";
import { words } from "./words";
import "./stepping.css";

/** One recorded run, over the whole window. */
export function Stepper({ run, State, screen, onClose }: SteppingProps) {
  const say = useWords(words);
  const titleId = useId();
  const timeline = useMemo(() => new Timeline(run.recording), [run.recording]);
  /** `since` is the step against which changes are marked. */
  const [{ position, since }, setHead] = useState({ position: 0, since: -1 });
  const [unfolding, setUnfolding] = useState<Unfolding>({ frames: false, scales: {} });
  const { steps, output, calls } = timeline;
  const last = steps.length - 1;
  const [step, final] = [steps[position], steps[last]] as [Step, Step];

  const { sheets, names, news } = useMemo(() => {
    const changes = changesBetween(timeline, since, position);
    const drawn = sheetsOf(timeline, step, changes, unfolding, say);
    return { ...drawn, news: newsOf(timeline, changes, drawn.names) };
  }, [timeline, position, since, unfolding, say]);

  const seek = (to: number) => setHead({ position: to, since: to - 1 });
  function move(how: Move) {
    setHead(({ position: from }) => {
      const to = destination(timeline, from, how);
      return {
        position: to,
        since: (how === "over" || how === "out") && to > from ? from : to - 1,
      };
    });
  }

  function onKeyDown(event: KeyboardEvent) {
    const [how, target] = [moveFor(event), event.target as HTMLElement];
    const scrollsSideways = target.tagName === "SECTION" && target.scrollWidth > target.clientWidth;
    if (!how || scrollsSideways) return;
    event.preventDefault();
    move(how);
  }

  const dialog = useRef<HTMLDialogElement | null>(null);
  // Sooner than an effect would: the panes measure themselves in theirs.
  const open = useCallback((element: HTMLDialogElement | null) => {
    if (element) element.showModal();
    else dialog.current?.close();
    dialog.current = element;
  }, []);
  // A line or a call that had the focus may be gone from the next step.
  useLayoutEffect(() => {
    if (!dialog.current?.contains(document.activeElement)) dialog.current?.focus();
  });

  const { file } = step.call.scope;
  const text = (file === null ? run.source : run.files?.[file]) ?? "";
  const { stopped } = run.recording;
  const printed = output.slice(steps[since]?.printed ?? 0, step.printed);

  return (
    <dialog
      ref={open}
      class="stepping"
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={onClose}
      onKeyDown={onKeyDown}
    >
      <div class="stepping-head">
        <h2 id={titleId}>{say.title}</h2>
        {run.subject && <MessageText text={run.subject} />}
        <Button variant="quiet" icon="close" onClick={onClose}>
          {say.close}
        </Button>
      </div>
      <Controls
        {...{ position, last }}
        hasCalls={calls.length > 1}
        isInCall={step.depth > 1}
        onMove={move}
        onSeek={seek}
      />
      <div class="stepping-status" role="status">
        <p>
          <span class="visually-hidden">
            {news.map((fact) => `${fact}. `)}
            {printed && `${say.output} : ${printed.slice(-200)}. `}
          </span>
          <MessageText text={headline(timeline, step, say)} />{" "}
          {step.kind === "line" && (
            <span class="visually-hidden">{text.split("\n")[(step.line ?? 0) - 1]}</span>
          )}
          {position === last && run.fault && (
            <span class="stepping-fault">
              <MessageText text={run.fault} />
            </span>
          )}
        </p>
        {stopped && (
          <p class="stepping-note">{say.stopped[stopped](steps.length, final.line ?? 0)}</p>
        )}
      </div>
      <div class="stepping-panes" style={{ "--lines": text.trimEnd().split("\n").length }}>
        <div>
          <Code
            {...{ timeline, position, text }}
            onLine={(line, direction) => seek(timeline.toLine(position, file, line, direction))}
          />
          <CallTree {...{ timeline, position }} onSeek={seek} />
          {output && (
            <Printed output={output} from={step.printed - printed.length} to={step.printed} />
          )}
        </div>
        <div>
          <Memory {...{ sheets, names, unfolding }} onUnfold={setUnfolding} />
          {screen && final.drawing > 0 && <Drawing screen={screen} version={step.drawing} />}
          {State && step.state != null && (
            <Pane title={say.puzzle} class="stepping-picture">
              <div class="replay-state">
                <State state={step.state as never} />
              </div>
            </Pane>
          )}
        </div>
      </div>
    </dialog>
  );
}

function destination(timeline: Timeline, from: number, how: Move): number {
  const last = timeline.steps.length - 1;
  switch (how) {
    case "first":
      return 0;
    case "backOver":
      return timeline.over(from, -1);
    case "back":
      return Math.max(from - 1, 0);
    case "forward":
      return Math.min(from + 1, last);
    case "over":
      return timeline.over(from, 1);
    case "out":
      return timeline.out(from);
    case "last":
      return last;
  }
}
