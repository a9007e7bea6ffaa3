import type { ComponentChildren } from "preact";
import { Icon } from "../../design";
import { useWords } from "../../text";
import { isPresent, minutesSince, type Standing, type Student } from "./classroom";
import { type Column, type Spot, titleOf } from "./columns";
import { words } from "./words";

const ICONS = { passed: "check", started: "edit", failing: "close", stuck: "warning" } as const;

interface Props {
  students: Student[];
  columns: Column[];
  now: number;
  onOpen(spot: Spot): void;
  /** Filters. */
  children: ComponentChildren;
}

export function Grid({ students, columns, now, onOpen, children }: Props) {
  const say = useWords(words);
  const isOneActivity = columns.every(({ activity }) => activity === columns[0]?.activity);
  const passed = ({ question }: Column) =>
    students.filter(({ progress }) => progress[question.id]?.state === "passed").length;
  const headingOf = (column: Column) =>
    isOneActivity || column.activity.questions.length > 1
      ? column.question.title
      : column.activity.title;
  return (
    <section class="card board-grid" aria-label={say.tabs.board}>
      <div class="live-row">
        {children}
        <ul class="board-legend">
          {(Object.keys(ICONS) as Standing["state"][]).map((state) => (
            <li key={state}>
              <span class="board-cell" data-state={state}>
                <Icon name={ICONS[state]} />
              </span>
              {say.states[state]}
            </li>
          ))}
        </ul>
      </div>
      <div class="board-scroll">
        <table>
          <thead>
            <tr>
              <th scope="col">{say.student}</th>
              {columns.map((column) => (
                <th key={column.question.id} scope="col" title={titleOf(column)}>
                  <span>{headingOf(column)}</span>
                  <progress
                    value={passed(column)}
                    max={students.length}
                    aria-label={say.states.passed}
                  />
                  <small>
                    {passed(column)} / {students.length}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {students.map((student) => (
              <tr key={student.id}>
                <Name student={student} isHere={isPresent(student, now)} />
                {columns.map((column) => (
                  <td key={column.question.id}>
                    <Cell {...{ student, column, now, onOpen }} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Name({ student, isHere }: { student: Student; isHere: boolean }) {
  const say = useWords(words);
  return (
    <th scope="row">
      <div class="board-name" data-present={isHere}>
        <bdi title={student.name}>{student.name}</bdi>
        {!isHere && <span class="visually-hidden">{say.absent}</span>}
        {student.hand && (
          <span class="board-hand" role="img" aria-label={say.hand}>
            <Icon name="hand" />
          </span>
        )}
      </div>
    </th>
  );
}

function Cell({ student, column, now, onOpen }: Spot & Pick<Props, "now" | "onOpen">) {
  const say = useWords(words);
  const standing = student.progress[column.question.id];
  if (!standing) return <span class="board-cell" />;
  const { state, since } = standing;
  const duration = state === "stuck" ? say.minutes(minutesSince(since, now)) : "";
  const label = [student.name, titleOf(column), say.states[state], duration]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      type="button"
      class="board-cell"
      data-state={state}
      aria-label={label}
      onClick={() => onOpen({ student, column })}
    >
      <Icon name={ICONS[state]} />
      {duration}
    </button>
  );
}
