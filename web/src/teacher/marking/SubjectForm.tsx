import { useId } from "preact/hooks";
import { Button, MessageText, Notice } from "../../design";
import { Fault } from "../../lessons/Amount";
import { ReadThrough } from "../../proof";
import { useLanguage, useWords } from "../../text";
import type { Mark, Subject } from "./mark";
import { markingWords } from "./words";

interface Props {
  subject: Subject;
  mark: Mark;
  isOverall: boolean;
  onChange(mark: Mark): void;
}

/** One answer, beside the teacher's mark and comment on it. */
export function SubjectForm({ subject, mark, isOverall, onChange }: Props) {
  const words = useWords(markingWords);
  const number = new Intl.NumberFormat(useLanguage(), { useGrouping: false }).format;
  const { id, machine, given, worth, out_of, version, faults } = subject;
  const over = (points: number) => `${number(points)} / ${number(worth)}`;
  // Points that were given under another marking scheme are shown on the present one.
  const isRescaled = mark.points !== "" && mark.out_of !== out_of && given !== null;
  const standing = mark.points ? machine : (given ?? machine);

  function markCriterion(index: number, points: string): void {
    const rubric = subject.rubric.map((_, at) => (at === index ? points : (mark.rubric[at] ?? "")));
    onChange({ ...mark, rubric, version });
  }

  return (
    <fieldset class="marking-subject" data-outcome={subject.outcome}>
      <legend>
        <strong>{subject.title}</strong>
        {machine !== null && (
          <span class="muted">{(isOverall ? words.computed : words.machine)(over(machine))}</span>
        )}
        {given !== null && <span class="marking-given">{words.given(over(given))}</span>}
      </legend>
      <Answer subject={subject} />
      <div class="marking-fields">
        {subject.is_outdated && (
          <Notice tone="warning">
            {words.outdated}{" "}
            <Button small onClick={() => onChange({ ...mark, version })}>
              {words.confirm}
            </Button>
          </Notice>
        )}
        {subject.rubric.map(({ text, points }, index) => (
          <Points
            key={text}
            name={`${id}#${index}`}
            label={text}
            most={number(points)}
            value={mark.rubric[index] ?? ""}
            fault={faults[index]}
            onInput={(typed) => markCriterion(index, typed)}
          />
        ))}
        <Points
          name={id}
          label={subject.rubric.length > 0 ? words.insteadOfRubric : words.points}
          most={number(worth)}
          value={isRescaled ? number(given) : mark.points}
          placeholder={standing === null ? "" : `(${number(standing)})`}
          fault={faults.points}
          onInput={(points) => onChange({ ...mark, points, out_of, version })}
        />
        <textarea
          name={`${id} comment`}
          rows={1}
          aria-label={words.comment}
          placeholder={words.comment}
          value={mark.comment}
          onInput={({ currentTarget: { value: comment } }) =>
            onChange({ ...mark, comment, version: subject.is_outdated ? mark.version : version })
          }
        />
      </div>
    </fieldset>
  );
}

function Answer({ subject: { text, code, messages, outcome } }: { subject: Subject }) {
  const words = useWords(markingWords);
  return (
    <div class="marking-answer">
      {text && <ReadThrough text={text} data={null} isProse isJudged={false} />}
      {code && (
        <details open={outcome !== "passed"}>
          <summary>{words.code}</summary>
          <pre>{code}</pre>
        </details>
      )}
      {messages.map((message) => (
        <p key={message} class="muted">
          <MessageText text={message} />
        </p>
      ))}
    </div>
  );
}

interface PointsProps {
  name: string;
  label: string;
  most: string;
  value: string;
  placeholder?: string;
  fault?: string;
  onInput(value: string): void;
}

function Points({ label, most, fault, onInput, ...field }: PointsProps) {
  const words = useWords(markingWords);
  const [id, faultId] = [useId(), useId()];
  return (
    <div>
      <div class="marking-points">
        <label for={id}>{label}</label>
        <input
          {...field}
          id={id}
          type="text"
          inputMode="decimal"
          autocomplete="off"
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? faultId : `${id}-most`}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        {/* For the mouse: at the keyboard, typing the number is as quick. */}
        <button
          type="button"
          id={`${id}-most`}
          tabIndex={-1}
          title={words.fullPoints}
          onClick={() => onInput(most)}
        >
          / {most}
        </button>
      </div>
      <Fault id={faultId} text={fault} />
    </div>
  );
}
