import type { ComponentChildren } from "preact";
import { Icon, MessageText, Notice } from "../design";
import { useLanguage, useWords } from "../text";
import { changeClass, changeScheme, useDesk } from "./desk";
import { Progress } from "./Progress";
import { Results } from "./Results";
import { SchemeForm } from "./SchemeForm";
import { teacherWords } from "./words";
import "./teacher.css";

/** The class on the desk, beside its marking scheme. `children` is where the class comes from. */
export function ClassOnDesk({ children }: { children?: ComponentChildren }) {
  const words = useWords(teacherWords);
  const desk = useDesk(useLanguage());
  const { classwork, scheme, faults, task, grades, error } = desk;
  const isHeldUp = desk.checked !== null && Object.keys(faults).length > 0;
  const busy = task !== null || (desk.checked !== null && !grades && !error && !isHeldUp);
  return (
    <div class="teacher-columns">
      <div>
        {children}
        {error && (
          <Notice tone="danger">
            <MessageText text={error} />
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
        {grades && <Results grades={grades} desk={desk} />}
      </div>
      <SchemeForm
        activity={classwork.activity || desk.found}
        title={classwork.lesson?.title}
        scheme={scheme}
        faults={faults}
        onActivity={(activity) => changeClass({ activity, lesson: null })}
        onScheme={changeScheme}
      />
    </div>
  );
}
