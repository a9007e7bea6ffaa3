import { useId } from "preact/hooks";
import { useCatalogue } from "../content";
import { useWords } from "../text";
import type { Faults, Scheme } from "./grading";
import { teacherWords } from "./words";

interface Props {
  /** Empty until it is chosen or found. */
  activity: string;
  scheme: Scheme;
  faults: Faults;
  onActivity(activity: string): void;
  onScheme(scheme: Scheme): void;
}

export function SchemeForm({ activity, scheme, faults, onActivity, onScheme }: Props) {
  const words = useWords(teacherWords);
  const activities = useCatalogue();
  const questions = activities.find(({ id }) => id === activity)?.questions ?? [];
  const weigh = (id: string, weight: string) =>
    onScheme({ ...scheme, weights: { ...scheme.weights, [id]: weight } });
  return (
    <section class="card teacher-scheme">
      <h2>{words.scheme}</h2>
      <label>
        {words.activity}
        <select value={activity} onChange={(event) => onActivity(event.currentTarget.value)}>
          <option value="">{words.automatic}</option>
          {activities.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <Amount
        label={words.outOf}
        value={scheme.outOf}
        fault={faults.out_of}
        onInput={(outOf) => onScheme({ ...scheme, outOf })}
      />
      {questions.length > 0 && (
        <fieldset>
          <legend class="muted">{words.weights}</legend>
          {questions.map(({ id, title }) => (
            <Amount
              key={id}
              label={title}
              value={scheme.weights[id] ?? "1"}
              fault={faults[id]}
              onInput={(weight) => weigh(id, weight)}
            />
          ))}
          <Fault text={faults.weights} />
        </fieldset>
      )}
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

interface AmountProps {
  label: string;
  value: string;
  fault?: string;
  onInput(value: string): void;
}

/** Text rather than a number field, which takes a decimal comma in some browsers only. */
function Amount({ label, value, fault, onInput }: AmountProps) {
  const faultId = useId();
  return (
    <div>
      <label>
        {label}
        <input
          type="text"
          inputMode="decimal"
          value={value}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault && faultId}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <Fault id={faultId} text={fault} />
    </div>
  );
}

function Fault({ id, text }: { id?: string; text?: string }) {
  return text ? (
    <p id={id} class="teacher-fault" role="alert">
      {text}
    </p>
  ) : null;
}
