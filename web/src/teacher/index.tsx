/** The teacher's page: a class's files in, grades and reports out, all within the browser. */

import { useState } from "preact/hooks";
import { links } from "../address";
import { Icon, MessageText, Notice } from "../design";
import { useLanguage, useWords } from "../text";
import { DropZone } from "./DropZone";
import { changeClass, changeScheme, useDesk } from "./desk";
import { Progress } from "./Progress";
import { isTooLarge, MOST_MEGABYTES, type Picked, separate } from "./picking";
import { Results } from "./Results";
import { SchemeForm } from "./SchemeForm";
import { teacherWords } from "./words";
import "./teacher.css";

export default function Teacher() {
  const words = useWords(teacherWords);
  const desk = useDesk(useLanguage());
  const { classwork, scheme, faults, task, grades, error } = desk;
  const [tooLarge, setTooLarge] = useState(false);

  function pick(picked: Picked): void {
    setTooLarge(isTooLarge(picked));
    if (picked.size === 0 || isTooLarge(picked)) return;
    const parts = Object.entries(separate(picked)).filter(([, { size }]) => size > 0);
    changeClass(Object.fromEntries(parts));
  }

  const problem = tooLarge ? words.tooLarge(MOST_MEGABYTES) : error;
  const isHeldUp = desk.checked !== null && Object.keys(faults).length > 0;
  const busy = task !== null || (desk.checked !== null && !grades && !error && !isHeldUp);
  return (
    <div class="page teacher">
      <h1>{words.title}</h1>
      <p class="teacher-lead">
        {words.lead} <a href={links.guide("teacher")}>{words.guide}</a>
      </p>
      <div class="teacher-columns">
        <div>
          <DropZone classwork={classwork} onPick={pick} onChange={changeClass} />
          {problem && (
            <Notice tone="danger">
              <MessageText text={problem} />
            </Notice>
          )}
          <p class="visually-hidden" role="status">
            {grades ? words.done : busy && words.working}
          </p>
          {busy && <Progress task={task} progress={desk.progress} />}
          {isHeldUp && <Notice>{words.heldUp}</Notice>}
          {classwork.work.size === 0 && (
            <ul class="teacher-outputs muted">
              {words.outputs.map((line) => (
                <li key={line}>
                  <Icon name="check" /> {line}
                </li>
              ))}
            </ul>
          )}
          {grades && <Results grades={grades} isDraft={desk.isDraft} />}
        </div>
        <SchemeForm
          activity={classwork.activity || desk.found}
          scheme={scheme}
          faults={faults}
          onActivity={(activity) => changeClass({ activity })}
          onScheme={changeScheme}
        />
      </div>
    </div>
  );
}
