/** Beside the grid: whom to go and see, and what to explain to several at once. */

import type { Entry } from "../../content/types";
import { Button, Icon, MessageText } from "../../design";
import { useLanguage, useWords } from "../../text";
import { useAction } from "../useAction";
import { change, isPresent, type Mistake, minutesSince, type Student } from "./classroom";
import { type Column, columnFor, type Spot, titleOf } from "./columns";
import { words } from "./words";

interface Props {
  students: Student[];
  onOpen(spot: Spot): void;
}

/** Raised hands in their order, then those present who are stuck, the longest first. */
export function Calls({
  students,
  now,
  catalogue,
  onOpen,
}: Props & { now: number; catalogue: Entry[] }) {
  const say = useWords(words);
  const { run, problem } = useAction();
  const hands = students.flatMap((student) => {
    const { hand } = student;
    return hand
      ? [{ student, since: hand.since, column: columnFor(hand.question, catalogue) }]
      : [];
  });
  const stuck = students
    .filter((student) => !student.hand && isPresent(student, now))
    .flatMap((student) =>
      Object.entries(student.progress)
        .filter(([, standing]) => standing?.state === "stuck")
        .map(([id, standing]) => ({
          student,
          since: standing?.since ?? now,
          column: columnFor(id, catalogue),
        }))
        // Where they got stuck last is where they are.
        .sort((one, other) => other.since - one.since)
        .slice(0, 1),
    );
  const calls = [hands, stuck].flatMap((list) =>
    list.sort((one, other) => one.since - other.since),
  );
  const lower = ({ id }: Student) => run(() => change("PATCH", `students/${id}`, { hand: null }));
  return (
    <section class="card" aria-label={say.calls}>
      <h2>{say.calls}</h2>
      {problem}
      {calls.length === 0 && <p class="muted">{say.noCalls}</p>}
      <ul class="board-calls">
        {calls.map(({ student, column, since }) => (
          <li key={student.id}>
            <button
              type="button"
              disabled={!column}
              onClick={() => column && onOpen({ student, column })}
            >
              <span
                class={student.hand ? "board-hand" : "board-stuck"}
                role="img"
                aria-label={student.hand ? say.hand : say.states.stuck}
              >
                <Icon name={student.hand ? "hand" : "warning"} />
              </span>
              <span>
                <bdi>{student.name}</bdi> <small>{column?.question.title}</small>
              </span>
              <small>{say.minutes(minutesSince(since, now))}</small>
            </button>
            {student.hand && (
              <Button
                small
                variant="quiet"
                icon="check"
                label={say.lower(student.name)}
                onClick={() => lower(student)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Mistakes({
  students,
  columns,
  mistakes,
  onOpen,
}: Props & { columns: Column[]; mistakes: Mistake[] }) {
  const say = useWords(words);
  const language = useLanguage();
  const groups = mistakes.flatMap((mistake) => {
    const column = columns.find(({ question }) => question.id === mistake.question);
    const members = students.filter(({ id }) => mistake.students.includes(id));
    return column && members.length > 0 ? [{ ...mistake, column, members }] : [];
  });
  return (
    <section class="card" aria-label={say.mistakes}>
      <h2>{say.mistakes}</h2>
      {groups.length === 0 && <p class="muted">{say.noMistakes}</p>}
      {groups.map(({ question, mistake, status, title, message, column, members }) => (
        <article key={`${question} ${mistake ?? status}`} class="board-mistake">
          <b>{members.length}</b>
          <h3>
            <MessageText text={title?.[language] ?? message ?? say.states.failing} />
          </h3>
          <small class="muted">{titleOf(column)}</small>
          <div>
            {members.map((student) => (
              <button key={student.id} type="button" onClick={() => onOpen({ student, column })}>
                {student.name}
              </button>
            ))}
          </div>
        </article>
      ))}
    </section>
  );
}
