import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Catalogue } from "../catalogue/Catalogue";
import type { Wanted } from "../catalogue/finding";
import { useCatalogue } from "../content";
import type { Entry } from "../content/types";
import { Button, MessageText, Notice } from "../design";
import { useWords } from "../text";
import { LESSON_EXTENSION, readLesson } from "./file";
import { LessonForm } from "./LessonForm";
import { type Lesson, MOST_EXERCISES } from "./lesson";
import { useReview } from "./useReview";
import { words } from "./words";
import "./editor.css";

interface Props {
  lesson: Lesson;
  onChange(lesson: Lesson): void;
  /** What can be done with the lesson. It shows once there is one, with no known fault. */
  children: ComponentChildren;
}

/** The catalogue, with a box to tick by each exercise, beside the lesson that they make. */
export function LessonEditor({ lesson, onChange, children }: Props) {
  const say = useWords(words);
  const entries = useCatalogue();
  const [wanted, onWanted] = useState<Wanted>({});
  const review = useReview(lesson);
  const panel = useRef<HTMLElement>(null);
  const { exercises } = lesson;

  function box({ id, title }: Entry) {
    const others = exercises.filter((exercise) => exercise.id !== id);
    const isTicked = others.length < exercises.length;
    const toggled = isTicked ? others : [...others, { id, weights: {} }];
    return (
      <input
        type="checkbox"
        aria-label={title}
        checked={isTicked}
        disabled={toggled.length > MOST_EXERCISES}
        onChange={() => onChange({ ...lesson, exercises: toggled })}
      />
    );
  }

  if (entries.length === 0) return null;
  const isSound = exercises.length > 0 && Object.keys(review.faults).length === 0;
  return (
    <div class="lesson-editor">
      <div class="lesson-choices">
        <Button
          class="lesson-jump"
          variant="primary"
          icon="down"
          onClick={() => panel.current?.focus()}
        >
          {say.jump(exercises.length)}
        </Button>
        <Catalogue {...{ entries, wanted, onWanted }} control={box} />
      </div>
      <section ref={panel} class="card lesson-panel" aria-label={say.yours} tabIndex={-1}>
        <h2>{say.yours}</h2>
        {exercises.length > 0 ? (
          <LessonForm {...{ lesson, onChange, entries, review }} />
        ) : (
          <p class="muted">{say.empty}</p>
        )}
        {exercises.length >= MOST_EXERCISES && <Notice>{say.full(MOST_EXERCISES)}</Notice>}
        {isSound && children}
        <OpenLesson onOpen={onChange} />
      </section>
    </div>
  );
}

function OpenLesson({ onOpen }: { onOpen(lesson: Lesson): void }) {
  const say = useWords(words);
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState("");
  function open({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    // So that choosing the same file again, once corrected, counts as a change.
    currentTarget.value = "";
    setRefusal("");
    if (file) readLesson(file).then(onOpen, ({ message }) => setRefusal(message));
  }
  return (
    <>
      <Button small variant="quiet" icon="folder" onClick={() => input.current?.click()}>
        {say.open}
      </Button>
      <input ref={input} type="file" accept={LESSON_EXTENSION} hidden onChange={open} />
      {refusal && (
        <Notice tone="danger">
          <MessageText text={refusal} />
        </Notice>
      )}
    </>
  );
}
