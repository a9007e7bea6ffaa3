/** The teacher's pages of a live class. */

import { useEffect, useState } from "preact/hooks";
import { links, useQuery } from "../../address";
import { Button, IconLink, Notice } from "../../design";
import { pool } from "../../runtime/pool";
import { useLanguage, useWords } from "../../text";
import { call, typedSecret } from "../api";
import { Field } from "../Field";
import { classLinks } from "../links";
import { useSignal } from "../signal";
import { useAction } from "../useAction";
import { explain, words as pageNames } from "../words";
import { access, holdSecret } from "./access";
import { type Classroom, change, isPresent, useClassroom } from "./classroom";
import { Invitation } from "./Invitation";
import { LessonTab } from "./LessonTab";
import { MarkingTab } from "./MarkingTab";
import { Overview } from "./Overview";
import { StudentsTab } from "./StudentsTab";
import { words } from "./words";
import "./board.css";

// This tab runs one student's code after another's.
pool.distrustPrograms();

const GUIDE = "teacher-live";
const TABS = { board: Overview, lesson: LessonTab, students: StudentsTab, marking: MarkingTab };
type Tab = keyof typeof TABS;

export default function TeacherPages({ tab = "" }: { tab?: string }) {
  const { secret } = useSignal(access);
  const [{ ticket }] = useQuery();
  if (!secret || ticket) return <Unlock />;
  return <Unlocked tab={Object.hasOwn(TABS, tab) ? (tab as Tab) : "board"} />;
}

function Unlock() {
  const say = useWords(words);
  const [{ ticket }, replaceQuery] = useQuery();
  const { run, submitting, problem } = useAction();

  // The browser's history keeps the address, so it holds a ticket that works once, not the key.
  useEffect(() => {
    if (!ticket) return;
    run(async () => {
      const redeemed = call<{ secret: string }>("", "POST", "ticket", { ticket });
      await redeemed.then(({ secret }) => holdSecret(secret)).finally(() => replaceQuery({}));
    });
  }, [ticket]);

  const unlock = submitting(async (field) => {
    const secret = typedSecret(field("key"));
    await call(secret, "GET", "class");
    holdSecret(secret);
  });
  return (
    <div class="page page-narrow live-join">
      <h1>{useWords(pageNames).board}</h1>
      <form class="card live-form" onSubmit={unlock}>
        <Field label={say.key} name="key" kind="secret" />
        <p class="muted">{say.whereKey}</p>
        {problem}
        <Button type="submit" variant="primary">
          {say.unlock}
        </Button>
      </form>
    </div>
  );
}

function Unlocked({ tab }: { tab: Tab }) {
  const say = useWords(words);
  const language = useLanguage();
  const { classroom, trouble } = useClassroom();
  const Page = TABS[tab];
  return (
    <div class="page board">
      {classroom && <Heading classroom={classroom} />}
      <nav class="board-tabs screen-only" aria-label={useWords(pageNames).board}>
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <a
            key={name}
            href={classLinks.boardTab(name)}
            aria-current={name === tab ? "page" : undefined}
          >
            {say.tabs[name]}
          </a>
        ))}
      </nav>
      {trouble && (
        <Notice tone="warning">
          {explain(trouble, language)} {say.outdated}
        </Notice>
      )}
      {classroom && <Page classroom={classroom} />}
    </div>
  );
}

/** Reloading also forgets what this tab holds of the class. */
function lock(): void {
  holdSecret("");
  location.reload();
}

function Heading({ classroom }: { classroom: Classroom }) {
  const say = useWords(words);
  const names = useWords(pageNames);
  const { room, students, now } = classroom;
  const [isProjecting, setProjecting] = useState(false);
  const { run, problem } = useAction();
  const present = students.filter((student) => isPresent(student, now)).length;
  const toggle = (setting: "open" | "solutions") => (
    <Button
      class="board-switch"
      variant="quiet"
      role="switch"
      aria-checked={room[setting]}
      onClick={() => run(() => change("PATCH", "class", { [setting]: !room[setting] }))}
    >
      {say.settings[setting]}
    </Button>
  );
  return (
    <>
      <div class="live-row live-heading screen-only">
        <div>
          <h1>{room.lesson?.title || names.board}</h1>
          <span class="muted">{say.present(present, students.length)}</span>
        </div>
        {!room.roster && toggle("open")}
        {toggle("solutions")}
        <Button variant="primary" icon="screen" onClick={() => setProjecting(true)}>
          {say.invite}
        </Button>
        <IconLink href={links.guide(GUIDE)} icon="book" label={say.guide} />
        <Button variant="quiet" icon="leave" label={say.lock} onClick={lock} />
      </div>
      {problem}
      {isProjecting && <Invitation classroom={classroom} onClose={() => setProjecting(false)} />}
    </>
  );
}
