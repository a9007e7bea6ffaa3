import { loadActivity } from "../content";
import type { Entry, QuestionEntry } from "../content/types";
import { Button, Icon, MessageText, Notice, useLoaded } from "../design";
import { LEVELS } from "../proof/level";
import { words as proofWords } from "../proof/words";
import { useWords } from "../text";
import { ReorderableList } from "../workbench/reorder/ReorderableList";
import { Amount, Fault } from "./Amount";
import { type Exercise, idsOf, isSet, type Lesson, weightOf } from "./lesson";
import type { Review } from "./useReview";
import { words } from "./words";

const LONGEST_TITLE = 200;

interface Props {
  lesson: Lesson;
  onChange(lesson: Lesson): void;
  entries: Entry[];
  review: Review;
}

/** A lesson's title, its exercises in order with their weights, and the rest of its scheme. */
export function LessonForm({ lesson, onChange, entries, review }: Props) {
  const say = useWords(words);
  const change = (patch: Partial<Lesson>) => onChange({ ...lesson, ...patch });
  const entryOf = (exercise: Exercise) => entries.find(({ id }) => id === exercise.id);
  const replace = (old: Exercise, fresh: Exercise[]) =>
    change({ exercises: lesson.exercises.flatMap((each) => (each === old ? fresh : each)) });
  return (
    <>
      <label class="lesson-title">
        {say.title}
        <input
          type="text"
          value={lesson.title}
          maxLength={LONGEST_TITLE}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <ReorderableList
        label={say.order}
        items={lesson.exercises}
        onChange={(exercises) => change({ exercises })}
        keyOf={({ id }) => id}
        nameOf={(exercise) => entryOf(exercise)?.title ?? exercise.id}
      >
        {(exercise) => (
          <Chosen
            {...{ exercise, review }}
            entry={entryOf(exercise)}
            onReplace={(fresh) => replace(exercise, fresh)}
          />
        )}
      </ReorderableList>
      <p class="muted lesson-note">{say.weights}</p>
      <Fault text={review.faults.weights} />
      <Amount
        label={say.outOf}
        value={lesson.out_of}
        fault={review.faults.out_of}
        onInput={(out_of) => change({ out_of })}
      />
      <ProofLevel lesson={lesson} onLevel={(proof_level) => change({ proof_level })} />
      <label class="lesson-option">
        <input
          type="checkbox"
          checked={lesson.partial}
          onChange={(event) => change({ partial: event.currentTarget.checked })}
        />
        {say.partial}
      </label>
      {review.faults.lesson && (
        <Notice tone="danger">
          <MessageText text={review.faults.lesson} />
        </Notice>
      )}
    </>
  );
}

interface ChosenProps {
  exercise: Exercise;
  /** None if this site does not have the exercise. */
  entry?: Entry;
  review: Review;
  /** With nothing, to remove it. */
  onReplace(exercises: Exercise[]): void;
}

function Chosen({ exercise, entry, review, onReplace }: ChosenProps) {
  const say = useWords(words);
  const { title = exercise.id, questions = [] } = entry ?? {};
  const isShort = questions.length === 1;
  const weigh = ({ name }: QuestionEntry, weight: string) =>
    onReplace([{ ...exercise, weights: { ...exercise.weights, [name]: weight } }]);
  return (
    <div class="lesson-chosen" data-short={isShort}>
      {!isShort && <strong>{title}</strong>}
      <Button
        small
        variant="quiet"
        icon="close"
        label={say.remove(title)}
        onClick={() => onReplace([])}
      />
      {questions.map((question) => (
        <div key={question.id} class="lesson-weight">
          <Amount
            label={isShort ? title : question.title}
            name={say.weightOf(isShort ? title : `${title} · ${question.title}`)}
            value={weightOf(exercise, question)}
            fault={review.faults[question.id]}
            onInput={(weight) => weigh(question, weight)}
          />
          {review.untested.includes(question.id) && isSet(exercise, question) && (
            <p class="lesson-untested">
              <Icon name="warning" /> {say.untested}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}

async function holdsProofs(ids: string): Promise<boolean> {
  const loading = ids.split(",").map((id) => loadActivity(id, "fr").catch(() => null));
  const activities = await Promise.all(loading);
  return activities.some((activity) => activity?.questions.some(({ proof }) => proof));
}

function ProofLevel({ lesson, onLevel }: { lesson: Lesson; onLevel(level: string | null): void }) {
  const say = useWords(proofWords);
  if (!useLoaded(holdsProofs, idsOf(lesson))) return null;
  return (
    <label class="lesson-level">
      {say.proofs}
      <select
        value={lesson.proof_level ?? ""}
        onChange={(event) => onLevel(event.currentTarget.value || null)}
      >
        <option value="">{say.asOnTheSite}</option>
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {say.levels[level]}
          </option>
        ))}
      </select>
    </label>
  );
}
