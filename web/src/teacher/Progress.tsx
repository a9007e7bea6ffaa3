import { Button } from "../design";
import { useWords } from "../text";
import { changeClass, type Desk, skipRepairs } from "./desk";
import { teacherWords } from "./words";

export function Progress({ task, progress: [done, total] }: Pick<Desk, "task" | "progress">) {
  const words = useWords(teacherWords);
  const labels = {
    reading: words.reading,
    checking: words.checking(done, total),
    searching: words.searching(done, total),
  };
  return (
    <div class="card teacher-progress">
      <label>
        {task ? labels[task] : words.writing}
        <progress value={done} max={total || 1} />
      </label>
      {task === "searching" ? (
        <Button onClick={skipRepairs}>{words.skipRepairs}</Button>
      ) : (
        <Button icon="stop" onClick={() => changeClass({ work: new Map() })}>
          {words.stop}
        </Button>
      )}
    </div>
  );
}
