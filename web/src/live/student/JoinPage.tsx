import { useEffect, useState } from "preact/hooks";
import { links, useQuery } from "../../address";
import { Button, Icon } from "../../design";
import { lessonLinks } from "../../lessons/links";
import { useRecords } from "../../storage";
import { currentProfile } from "../../storage/profiles";
import { useWords } from "../../text";
import { typedSecret } from "../api";
import { Field } from "../Field";
import { classLinks } from "../links";
import { heard } from "../room";
import { useSignal } from "../signal";
import { useAction } from "../useAction";
import { words as pageNames } from "../words";
import type { Connection } from "./connection";
import { EarlierWork } from "./EarlierWork";
import { LeaveDialog } from "./LeaveDialog";
import { enrol, signIn } from "./membership";
import { askForRoom, session } from "./session";
import { words } from "./words";

/** The code that was given out in this tab. Only then is it shown unasked. */
let issued = "";

export function JoinPage() {
  const { connection } = useSignal(session);
  return (
    <div class="page page-narrow live-join">
      {connection ? <Joined connection={connection} /> : <Forms />}
    </div>
  );
}

function Forms() {
  const say = useWords(words);
  const { room } = useSignal(heard);
  useEffect(askForRoom, []);
  return (
    <>
      <h1>{useWords(pageNames).join}</h1>
      <p class="muted">{say.lead}</p>
      <div class="live-join-forms">
        {!room?.roster && <FirstTime />}
        <Returning isAlone={Boolean(room?.roster)} />
      </div>
      <Visibility />
      <a href={classLinks.board}>{say.teacher}</a>
    </>
  );
}

function FirstTime() {
  const say = useWords(words);
  const [query] = useQuery();
  const { submitting, problem, refusal } = useAction();
  // If the network fails between the two requests, the name is taken and the code not yet shown.
  const [unused, setUnused] = useState("");
  const join = submitting(async (field) => {
    issued = unused || (await enrol(field("code"), field("name")));
    setUnused(issued);
    await signIn(issued);
  });
  return (
    <form class="card live-form" onSubmit={join}>
      <h2>{say.firstTime}</h2>
      <Field label={say.classCode} name="code" kind="code" initial={query.code} />
      <Field label={say.name} name="name" />
      {problem}
      {refusal?.reason === "name_taken" && <p>{say.nameTaken}</p>}
      <Button type="submit" variant="primary">
        {say.join}
      </Button>
    </form>
  );
}

function Returning({ isAlone }: { isAlone: boolean }) {
  const say = useWords(words);
  const { submitting, problem } = useAction();
  return (
    <form
      class="card live-form"
      onSubmit={submitting((field) => signIn(typedSecret(field("secret")).toUpperCase()))}
    >
      <h2>{say.returning}</h2>
      <Field label={say.personalCode} name="secret" kind="code" />
      {problem}
      <Button type="submit" variant={isAlone ? "primary" : "plain"}>
        {say.resume}
      </Button>
    </form>
  );
}

function Joined({ connection }: { connection: Connection }) {
  const say = useWords(words);
  const profile = useRecords(currentProfile);
  const { trouble } = useSignal(connection);
  const lesson = useSignal(heard).room?.lesson;
  const [isLeaving, setLeaving] = useState(false);
  if (trouble?.reason === "unknown_secret") return <Forms />;
  return (
    <div class="card live-form">
      <h1>{say.welcome(profile.name)}</h1>
      {connection.member.secret === issued && (
        <>
          <p>{say.keepCode}</p>
          <p class="live-secret">{issued}</p>
        </>
      )}
      <EarlierWork connection={connection} />
      <Visibility />
      <div class="live-row">
        <a class="button button-primary" href={lesson ? lessonLinks(lesson).overview : links.home}>
          {say.start} <Icon name="arrow" />
        </a>
        <Button variant="quiet" onClick={() => setLeaving(true)}>
          {say.notMe}
        </Button>
      </div>
      {isLeaving && <LeaveDialog {...{ connection, profile }} onClose={() => setLeaving(false)} />}
    </div>
  );
}

export function Visibility() {
  return (
    <p class="live-visibility muted">
      <Icon name="eye" /> {useWords(words).visible}
    </p>
  );
}
