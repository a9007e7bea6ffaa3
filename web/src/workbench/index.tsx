import { useRef } from "preact/hooks";
import type { Activity, Question } from "../content/types";
import { Button, Prose, useView } from "../design";
import { stopsOf, useSequence } from "../lessons/sequence";
import { keepAnswer, useStored } from "../storage";
import { useWords } from "../text";
import { CodeAnswer } from "./CodeAnswer";
import type { DeskHandle } from "./desk/Desk";
import { Help } from "./help/Help";
import { useShortcuts } from "./shortcuts";
import { words } from "./words";
import "./workbench.css";

/** The page of one question: its statement and its help, beside the place to answer it. */
export default function Workbench({
  activity,
  question,
}: {
  activity: Activity;
  question: Question;
}) {
  const say = useWords(words);
  const view = useView(activity.view);
  const stops = stopsOf(useSequence());
  const desk = useRef<DeskHandle>(null);

  const [columns, setColumns] = useStored("layout/columns", true);
  const [swapped, setSwapped] = useStored("layout/swapped", false);
  const layout = { columns: () => setColumns(!columns), swap: () => setSwapped(!swapped) };
  useShortcuts(layout);

  if (!view) return null;
  function rewrite(change: (text: string) => string) {
    keepAnswer(question);
    desk.current?.rewrite(change);
  }
  const place = stops.findIndex((stop) => stop.question.id === question.id) + 1;

  return (
    <div
      class={columns ? "workbench workbench-columns page-fill" : "workbench"}
      data-swapped={swapped}
      data-answer={view.Answer ? "custom" : "code"}
    >
      <section class="workbench-statement" aria-label={say.statement}>
        <div class="workbench-place">
          <span class="muted">{place > 0 && say.place(place, stops.length)}</span>
          <span class="workbench-layout screen-only">
            <Button
              small
              variant="quiet"
              icon="columns"
              label={say.columns}
              onClick={layout.columns}
            />
            {columns && (
              <Button small variant="quiet" icon="swap" label={say.swap} onClick={layout.swap} />
            )}
          </span>
        </div>
        <h1>{question.title}</h1>
        <Prose html={question.statement} view={activity.view} />
        <Help {...{ activity, question }} rewrite={view.Answer ? undefined : rewrite} />
      </section>
      {view.Answer ? (
        <div class="workbench-answer card">
          <view.Answer activity={activity} question={question} />
        </div>
      ) : (
        <CodeAnswer {...{ activity, question, view, desk }} />
      )}
    </div>
  );
}
