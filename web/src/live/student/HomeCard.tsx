import { useEffect } from "preact/hooks";
import { Icon } from "../../design";
import { lessonLinks } from "../../lessons/links";
import { useWords } from "../../text";
import { access } from "../board/access";
import { classLinks } from "../links";
import { heard } from "../room";
import { useSignal } from "../signal";
import { words as pageNames } from "../words";
import type { Connection } from "./connection";
import { askForRoom, session } from "./session";
import { words } from "./words";

/** At the top of the home page: the way in, or the class's lesson and the student's feedback. */
export function HomeCard() {
  const { connection } = useSignal(session);
  if (useSignal(access).secret) return null;
  return (
    <div class="page live-home">
      {connection ? <Offer connection={connection} /> : <Invitation />}
    </div>
  );
}

function Invitation() {
  const say = useWords(words);
  useEffect(askForRoom, []);
  return (
    <div class="card live-row">
      <p>
        <b>{say.invitation}</b> {say.lead}
      </p>
      <a class="button button-primary" href={classLinks.join}>
        {say.join} <Icon name="arrow" />
      </a>
    </div>
  );
}

function Offer({ connection }: { connection: Connection }) {
  const say = useWords(words);
  const names = useWords(pageNames);
  const lesson = useSignal(heard).room?.lesson;
  const hasFeedback = Boolean(useSignal(connection).me?.feedback);
  if (!lesson && !hasFeedback) return null;
  return (
    <div class="card live-row">
      <p>
        <b>{lesson ? lesson.title || say.lesson : say.newFeedback}</b>
      </p>
      {hasFeedback && (
        <a class="button button-plain" href={classLinks.feedback}>
          {names.feedback}
        </a>
      )}
      {lesson && (
        <a class="button button-primary" href={lessonLinks(lesson).overview}>
          {say.openLesson} <Icon name="arrow" />
        </a>
      )}
    </div>
  );
}
