import { useEffect, useState } from "preact/hooks";
import { Button, Notice } from "../../design";
import { ClassOnDesk } from "../../teacher/ClassOnDesk";
import { type Desk, useDesk } from "../../teacher/desk";
import { useLanguage, useWords } from "../../text";
import { Field } from "../Field";
import { useSignal } from "../signal";
import { useAction } from "../useAction";
import { dateOf } from "../words";
import { exportFiles } from "./ClassData";
import { type Classroom, type Collection, change } from "./classroom";
import { FormDialog } from "./FormDialog";
import { clearDesk, grade, handBack, onDesk } from "./marking";
import { words } from "./words";

export function MarkingTab({ classroom }: { classroom: Classroom }) {
  const desk = useDesk(useLanguage());
  const { copies } = useSignal(onDesk);
  if (!copies || copies.work !== desk.classwork.work) return <Collections classroom={classroom} />;
  return (
    <ClassOnDesk>
      <HandBack {...{ classroom, desk }} collection={copies.collection} />
    </ClassOnDesk>
  );
}

function Collections({ classroom: { collections, room } }: { classroom: Classroom }) {
  const say = useWords(words);
  const language = useLanguage();
  const { run, submitting, problem } = useAction();
  const [doomed, setDoomed] = useState<Collection | null>(null);
  return (
    <div class="board-students">
      <section class="card live-form">
        <h2>{say.collections}</h2>
        <ul class="board-roster">
          {collections.map((collection) => (
            <li key={collection.id}>
              <span>
                <b>{collection.title || say.collection}</b>{" "}
                <small class="muted">{dateOf(collection.time, language)}</small>
              </span>
              <Button
                small
                variant="quiet"
                icon="download"
                label={say.downloadCopies}
                onClick={() => run(() => exportFiles(language, collection.id))}
              />
              <Button
                small
                variant="quiet"
                icon="trash"
                label={say.eraseCollection}
                onClick={() => setDoomed(collection)}
              />
              <Button small variant="primary" onClick={() => run(() => grade(collection))}>
                {say.grade}
              </Button>
            </li>
          ))}
          <li>
            <span>{say.currentWork}</span>
            <Button small onClick={() => run(() => grade(null))}>
              {say.grade}
            </Button>
          </li>
        </ul>
        {problem}
      </section>
      <form
        class="card live-form"
        onSubmit={submitting((field) => change("POST", "collections", { title: field("title") }))}
      >
        <h2>{say.collectTitle}</h2>
        <p class="muted">{say.collectHelp}</p>
        <Field label={say.title} name="title" initial={room.lesson?.title} optional />
        <Button type="submit" variant="primary">
          {say.collect}
        </Button>
      </form>
      {doomed && (
        <FormDialog
          title={say.eraseCollection}
          action={say.eraseNow}
          isFinal
          onSubmit={() => change("DELETE", `collections/${doomed.id}`)}
          onClose={() => setDoomed(null)}
        >
          <p>{say.eraseCollectionWarning(dateOf(doomed.time, language))}</p>
        </FormDialog>
      )}
    </div>
  );
}

interface HandBackProps {
  classroom: Classroom;
  collection: Collection | null;
  desk: Desk;
}

function HandBack({ classroom, collection, desk }: HandBackProps) {
  const say = useWords(words);
  const language = useLanguage();
  const { run, problem, isBusy } = useAction();
  const [handed, setHanded] = useState<number | null>(null);
  const { grades, isDraft, isStale, classwork } = desk;
  useEffect(() => setHanded(null), [grades]);
  const title = collection?.title || classwork.lesson?.title || "";
  const students = classroom.students.map(({ id }) => id);
  const send = (sent: Desk["grades"]) =>
    run(async () => setHanded(await handBack(students, collection, title, sent)));
  return (
    <section class="card live-form">
      <div class="live-row live-heading">
        <div>
          <h2>{collection ? title || say.collection : say.currentWork}</h2>
          {collection && <span class="muted">{dateOf(collection.time, language)}</span>}
        </div>
        <Button variant="quiet" icon="previous" onClick={clearDesk}>
          {say.collections}
        </Button>
        <Button disabled={isBusy} onClick={() => send(null)}>
          {say.takeBack}
        </Button>
        <Button
          variant="primary"
          disabled={!grades || isDraft || isStale || isBusy}
          onClick={() => send(grades)}
        >
          {say.handBack}
        </Button>
      </div>
      {problem}
      {handed !== null && (
        <Notice tone="success">{handed > 0 ? say.handed(handed) : say.takenBack}</Notice>
      )}
    </section>
  );
}
