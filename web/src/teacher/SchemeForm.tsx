import { useCatalogue } from "../content";
import type { Entry } from "../content/types";
import { Amount, Fault } from "../lessons/Amount";
import { titleInLesson } from "../lessons/lesson";
import { useWords } from "../text";
import type { Faults, Scheme } from "./grading";
import { teacherWords } from "./words";

interface Props {
  /** Ids, as in `a,b`. Empty until they are chosen or found. */
  activity: string;
  /** The lesson's, if it has one. */
  title?: string;
  scheme: Scheme;
  faults: Faults;
  onActivity(activity: string): void;
  onScheme(scheme: Scheme): void;
}

export function SchemeForm({ activity, title, scheme, faults, onActivity, onScheme }: Props) {
  const words = useWords(teacherWords);
  const activities = useCatalogue();
  const chosen = activity
    .split(",")
    .flatMap((id) => activities.find((each) => each.id === id) ?? []);
  const isLesson = chosen.length > 1;
  const weigh = (id: string, weight: string) =>
    onScheme({ ...scheme, weights: { ...scheme.weights, [id]: weight } });
  return (
    <section class="card teacher-scheme">
      <h2>{title ? `${words.scheme} · ${title}` : words.scheme}</h2>
      <label>
        {words.activity}
        <select value={activity} onChange={(event) => onActivity(event.currentTarget.value)}>
          <option value="">{words.automatic}</option>
          {isLesson && <option value={activity}>{words.several(chosen.length)}</option>}
          <Options activities={activities} />
        </select>
      </label>
      {chosen.length > 0 && (
        <select
          aria-label={words.another}
          value=""
          onChange={(event) => onActivity(`${activity},${event.currentTarget.value}`)}
        >
          <option value="">{words.another}</option>
          <Options activities={activities.filter((each) => !chosen.includes(each))} />
        </select>
      )}
      <Amount
        label={words.outOf}
        value={scheme.outOf}
        fault={faults.out_of}
        onInput={(outOf) => onScheme({ ...scheme, outOf })}
      />
      {chosen.length > 0 && (
        <fieldset>
          <legend class="muted">{words.weights}</legend>
          {chosen.flatMap((each) =>
            each.questions.map((question) => (
              <Amount
                key={question.id}
                label={isLesson ? titleInLesson(each, question) : question.title}
                value={scheme.weights[question.id] ?? "1"}
                fault={faults[question.id]}
                onInput={(weight) => weigh(question.id, weight)}
              />
            )),
          )}
          <Fault text={faults.weights} />
        </fieldset>
      )}
      <label class="teacher-option">
        <input
          type="checkbox"
          checked={scheme.partial}
          onChange={(event) => onScheme({ ...scheme, partial: event.currentTarget.checked })}
        />
        {words.partial}
      </label>
      <label class="teacher-option">
        <input
          type="checkbox"
          checked={scheme.showRepairs}
          onChange={(event) => onScheme({ ...scheme, showRepairs: event.currentTarget.checked })}
        />
        {words.showRepairs}
      </label>
    </section>
  );
}

function Options({ activities }: { activities: Entry[] }) {
  return activities.map(({ id, title }) => (
    <option key={id} value={id}>
      {title}
    </option>
  ));
}
