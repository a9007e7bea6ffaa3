import { useRef, useState } from "preact/hooks";
import { Button, Notice } from "../../design";
import { useWords } from "../../text";
import { Field } from "../Field";
import { useSignal } from "../signal";
import { useAction } from "../useAction";
import { ClassData } from "./ClassData";
import { type Classroom, change, isPresent, type Student } from "./classroom";
import { FormDialog } from "./FormDialog";
import { addSlips, issued, type Slip, Slips } from "./Slips";
import { words } from "./words";

type Task = { kind: "add" } | { kind: "rename" | "reissue" | "remove"; student: Student };

/** With no ids, for all who have no code. */
async function issueCodes(students?: number[]): Promise<void> {
  addSlips((await change<{ codes: Slip[] }>("POST", "codes", { students })).codes);
}

export function StudentsTab({ classroom }: { classroom: Classroom }) {
  const say = useWords(words);
  const { students, now } = classroom;
  const { slips } = useSignal(issued);
  const [task, setTask] = useState<Task | null>(null);
  const [imported, setImported] = useState<{ added: number; known: number } | null>(null);
  const { run, problem } = useAction();
  const picker = useRef<HTMLInputElement>(null);
  const codeless = students.filter(({ has_code }) => !has_code).length;

  function importRoster({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    setImported(null);
    if (file)
      run(async () =>
        setImported(await change("POST", `roster?name=${encodeURIComponent(file.name)}`, file)),
      );
  }

  const statusOf = (student: Student) =>
    !student.has_code ? say.noCode : isPresent(student, now) ? say.online : say.absent;

  if (slips.length > 0) return <Slips slips={slips} />;
  return (
    <div class="board-students">
      <section class="card live-form" aria-label={say.tabs.students}>
        <div class="live-row">
          {codeless > 0 && (
            <Button variant="primary" icon="print" onClick={() => run(issueCodes)}>
              {say.issue(codeless)}
            </Button>
          )}
          <Button icon="upload" onClick={() => picker.current?.click()}>
            {say.importRoster}
          </Button>
          <Button icon="plus" onClick={() => setTask({ kind: "add" })}>
            {say.add}
          </Button>
          <input ref={picker} type="file" accept=".csv,.tsv,.txt" hidden onChange={importRoster} />
        </div>
        {problem}
        {imported && <Notice tone="success">{say.imported(imported.added, imported.known)}</Notice>}
        {students.length === 0 && <p class="muted">{say.rosterHelp}</p>}
        <ul class="board-roster">
          {students.map((student) => (
            <li key={student.id}>
              <span>
                <bdi>{student.name}</bdi>{" "}
                <small class="muted">
                  {[student.group, statusOf(student)].filter(Boolean).join(" · ")}
                </small>
              </span>
              <Button
                small
                variant="quiet"
                icon="reset"
                label={say.reissue(student.name)}
                onClick={() => setTask({ kind: "reissue", student })}
              />
              <Button
                small
                variant="quiet"
                icon="edit"
                label={say.rename(student.name)}
                onClick={() => setTask({ kind: "rename", student })}
              />
              <Button
                small
                variant="quiet"
                icon="trash"
                label={say.remove(student.name)}
                onClick={() => setTask({ kind: "remove", student })}
              />
            </li>
          ))}
        </ul>
      </section>
      <ClassData classroom={classroom} />
      {task && <TaskDialog task={task} onClose={() => setTask(null)} />}
    </div>
  );
}

function TaskDialog({ task, onClose }: { task: Task; onClose(): void }) {
  const say = useWords(words);
  const identity = (field: (name: string) => string) => ({
    name: field("name"),
    group: field("group"),
  });
  const fields = (student?: Student) => (
    <>
      <Field label={say.name} name="name" initial={student?.name} />
      <Field label={say.group} name="group" initial={student?.group} optional />
    </>
  );
  if (task.kind === "add") {
    return (
      <FormDialog
        title={say.add}
        action={say.save}
        onClose={onClose}
        onSubmit={async (field) => addSlips([await change("POST", "students", identity(field))])}
      >
        {fields()}
      </FormDialog>
    );
  }
  const { id, name } = task.student;
  const dialog = { title: say[task.kind](name), onClose };
  if (task.kind === "rename") {
    return (
      <FormDialog
        {...dialog}
        action={say.save}
        onSubmit={(field) => change("PATCH", `students/${id}`, identity(field))}
      >
        {fields(task.student)}
      </FormDialog>
    );
  }
  if (task.kind === "reissue") {
    return (
      <FormDialog {...dialog} action={say.reissueNow} onSubmit={() => issueCodes([id])}>
        <p>{say.reissueWarning}</p>
      </FormDialog>
    );
  }
  return (
    <FormDialog
      {...dialog}
      action={say.eraseNow}
      isFinal
      onSubmit={() => change("DELETE", `students/${id}`)}
    >
      <p>{say.removeWarning}</p>
    </FormDialog>
  );
}
