import { useState } from "preact/hooks";
import { useCatalogue } from "../../content";
import { useWords } from "../../text";
import { AnswerDialog } from "./AnswerDialog";
import { Calls, Mistakes } from "./Attention";
import type { Classroom } from "./classroom";
import { activitiesBegun, columnsOf, lessonColumns, type Spot } from "./columns";
import { Grid } from "./Grid";
import { words } from "./words";
import "./overview.css";

export function Overview({ classroom }: { classroom: Classroom }) {
  const say = useWords(words);
  const catalogue = useCatalogue();
  const { room, now, mistakes } = classroom;
  const [chosen, choose] = useState("");
  const [group, setGroup] = useState("");
  const [opened, onOpen] = useState<Spot | null>(null);

  const groups = [...new Set(classroom.students.map((student) => student.group))]
    .filter(Boolean)
    .sort();
  const students = classroom.students.filter(
    (student) => !groups.includes(group) || student.group === group,
  );
  const views = [
    ...(room.lesson
      ? [{ id: "", title: say.tabs.lesson, columns: lessonColumns(room.lesson, catalogue) }]
      : []),
    ...activitiesBegun(classroom.students, catalogue).map((each) => ({
      ...each,
      columns: columnsOf(each),
    })),
  ];
  const view = views.find(({ id }) => id === chosen) ?? views[0];
  const openedStudent = classroom.students.find(({ id }) => id === opened?.student.id);

  if (classroom.students.length === 0) return <p class="card board-empty muted">{say.nobody}</p>;
  return (
    <div class="board-overview">
      <div class="board-attention">
        <Calls {...{ students, now, catalogue, onOpen }} />
        <Mistakes {...{ students, mistakes, onOpen }} columns={view?.columns ?? []} />
      </div>
      <Grid {...{ students, now, onOpen }} columns={view?.columns ?? []}>
        {views.length > 1 && (
          <select
            aria-label={say.shown}
            value={view?.id}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {views.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
        {groups.length > 1 && (
          <select
            aria-label={say.group}
            value={group}
            onChange={(event) => setGroup(event.currentTarget.value)}
          >
            <option value="">{say.allGroups}</option>
            {groups.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Grid>
      {opened && openedStudent && (
        <AnswerDialog student={openedStudent} column={opened.column} onClose={() => onOpen(null)} />
      )}
    </div>
  );
}
