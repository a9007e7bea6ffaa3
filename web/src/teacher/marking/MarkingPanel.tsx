import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../design";
import { useWords } from "../../text";
import { markOn, type Subject, withMark } from "./mark";
import { SubjectForm } from "./SubjectForm";
import type { StudentMarks } from "./store";
import { markingWords } from "./words";
import "./marking.css";

type Field = HTMLInputElement | HTMLTextAreaElement;

interface Props {
  name: string;
  /** The questions, then the whole lesson. */
  subjects: Subject[];
  marks?: StudentMarks;
  /** The question at which the teacher left the previous student. */
  startAt?: string;
  onChange(marks: StudentMarks): void;
  onMove(step: 1 | -1, at?: string): void;
  onClose(): void;
}

export function MarkingPanel({ name, subjects, marks, startAt, ...on }: Props) {
  const words = useWords(markingWords);
  const panel = useRef<HTMLElement>(null);
  const current = useRef(startAt);
  const fieldsIn = (element?: Element | null) => [
    ...(element?.querySelectorAll<Field>("input, textarea") ?? []),
  ];

  useLayoutEffect(() => {
    const wanted = subjects.findIndex((s) =>
      startAt ? s.id === startAt : s.outcome === "unjudged" || s.is_outdated,
    );
    const form = panel.current?.querySelectorAll("fieldset")[Math.max(wanted, 0)];
    enter(fieldsIn(form)[0]);
    form?.scrollIntoView({ block: "start" });
  }, []);

  function noteQuestion({ target }: FocusEvent): void {
    const forms = [...(panel.current?.querySelectorAll("fieldset") ?? [])];
    const index = forms.findIndex((form) => form.contains(target as Node));
    current.current = subjects[index]?.id ?? current.current;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") on.onClose();
    if (event.key !== "Enter") return;
    const step = event.shiftKey ? -1 : 1;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      on.onMove(step, current.current);
    } else if (event.target instanceof HTMLInputElement) {
      event.preventDefault();
      const fields = fieldsIn(panel.current);
      enter(fields[fields.indexOf(event.target) + step]);
    }
  }

  return (
    <section
      ref={panel}
      class="marking-panel"
      aria-label={words.panel(name)}
      onKeyDown={onKeyDown}
      onFocusIn={noteQuestion}
    >
      {subjects.map((subject) => (
        <SubjectForm
          key={subject.id}
          subject={subject}
          mark={markOn(subject, marks)}
          isOverall={subject === subjects.at(-1)}
          onChange={(mark) => on.onChange(withMark(subject, mark, marks))}
        />
      ))}
      <div class="teacher-row">
        <Button small icon="up" onClick={() => on.onMove(-1, current.current)}>
          {words.previous}
        </Button>
        <Button small icon="down" onClick={() => on.onMove(1, current.current)}>
          {words.next}
        </Button>
        <small class="muted">{words.keys}</small>
      </div>
    </section>
  );
}

/** What is typed replaces a number, and adds to a comment. */
function enter(field?: Field): void {
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}
