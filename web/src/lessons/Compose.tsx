import { useRef, useState } from "preact/hooks";
import { useQuery } from "../address";
import { Button, Icon, MessageText, Notice, saveFile } from "../design";
import { useLanguage, useWords } from "../text";
import { LESSON_EXTENSION, lessonText } from "./file";
import { LessonEditor } from "./LessonEditor";
import { fileStem, type Lesson, lessonFrom, queryOf } from "./lesson";
import { lessonLinks } from "./links";
import { words } from "./words";

const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** The draft lives in the address, so that a reload, Back or a bookmark finds it again. */
export default function Compose() {
  const say = useWords(words);
  const [query, setQuery] = useQuery();
  const lesson = lessonFrom(query);
  return (
    <div class="page">
      <h1>{say.compose}</h1>
      <p class="muted">{say.lead}</p>
      <LessonEditor lesson={lesson} onChange={(changed) => setQuery(queryOf(changed))}>
        <Sharing lesson={lesson} />
      </LessonEditor>
    </div>
  );
}

function Sharing({ lesson }: { lesson: Lesson }) {
  const say = useWords(words);
  const language = useLanguage();
  const { overview, print, grade } = lessonLinks(lesson);
  const address = new URL(overview, location.href).href;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const [refusal, setRefusal] = useState("");

  function copy() {
    field.current?.select();
    // `navigator.clipboard` does not exist on a class's plain HTTP network.
    if (document.execCommand("copy")) setCopied(address);
  }
  function save() {
    setRefusal("");
    lessonText(lesson).then(
      (text) => saveFile(fileStem(lesson, language) + LESSON_EXTENSION, text, "application/toml"),
      ({ message }) => setRefusal(message),
    );
  }
  return (
    <div class="lesson-sharing">
      <label class="lesson-title">
        {say.link}
        <input ref={field} type="text" readOnly value={address} />
      </label>
      {IS_LOCAL && <p class="muted lesson-note">{say.local}</p>}
      {location.protocol === "file:" && <p class="muted lesson-note">{say.onDisk}</p>}
      <Button variant="primary" icon={copied === address ? "check" : "link"} onClick={copy}>
        <span aria-live="polite">{copied === address ? say.copied : say.copy}</span>
      </Button>
      <Button icon="download" onClick={save}>
        {say.save}
      </Button>
      <a class="button button-small button-quiet" href={overview}>
        <Icon name="eye" /> {say.view}
      </a>
      <a class="button button-small button-quiet" href={print}>
        <Icon name="print" /> {say.print}
      </a>
      <a class="button button-small button-quiet" href={grade}>
        <Icon name="grades" /> {say.grade}
      </a>
      {refusal && (
        <Notice tone="danger">
          <MessageText text={refusal} />
        </Notice>
      )}
    </div>
  );
}
