import { useState } from "preact/hooks";
import type { Question } from "../../content/types";
import { Button, Dialog, useLoaded } from "../../design";
import { Listing } from "../../editor/Listing";
import { answerKey, useAnswer, useProgress, type Version, versionsOf } from "../../storage";
import { useLanguage, useWords } from "../../text";
import { words } from "./words";
import "./versions.css";

interface Props {
  question: Question;
  onRestore(text: string): void;
}

/** The ways back: to the last answer that passed, in one click, and to any recent one. */
export function Versions({ question, onRestore }: Props) {
  const say = useWords(words);
  const [text] = useAnswer(question);
  const [{ passing }] = useProgress(question);
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      {passing && passing.text.trimEnd() !== text.trimEnd() && (
        <Button
          variant="quiet"
          class="versions-passing"
          icon="undo"
          label={say.backToPassing}
          onClick={() => onRestore(passing.text)}
        />
      )}
      <Button variant="quiet" icon="clock" label={say.title} onClick={() => setOpen(true)} />
      {isOpen && (
        <VersionsDialog
          storageKey={answerKey(question)}
          current={text}
          starter={question.starter}
          onRestore={onRestore}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

interface DialogProps {
  storageKey: string;
  current: string;
  starter?: string;
  onRestore(text: string): void;
  onClose(): void;
}

/** The history of any stored text. */
export function VersionsDialog({
  storageKey,
  current,
  starter = "",
  onRestore,
  onClose,
}: DialogProps) {
  const say = useWords(words);
  const language = useLanguage();
  const versions = useLoaded(versionsOf, storageKey)?.filter(({ text }) => text !== current);
  if (!versions) return null;

  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  function restore({ text }: Version) {
    onClose();
    // The editor cannot take the focus until the dialog is gone.
    requestAnimationFrame(() => onRestore(text));
  }

  return (
    <div class="versions">
      <Dialog title={say.title} onClose={onClose}>
        <p class="muted">{versions.length > 0 ? say.explanation : say.none}</p>
        <ol>
          {versions.map((version) => (
            <li key={version.text} data-event={version.event}>
              <div class="versions-heading">
                <strong>{say.events[version.event]}</strong>
                <span class="muted">{when.format(version.time)}</span>
                <Button small icon="undo" onClick={() => restore(version)}>
                  {say.restore}
                </Button>
              </div>
              <Listing code={preview(version.text, starter)} />
            </li>
          ))}
        </ol>
      </Dialog>
    </div>
  );
}

const MOST_LINES_SHOWN = 30;

/** Less the starter's comments, which in a proof are most of the text. */
function preview(text: string, starter: string): string {
  const given = new Set(starter.split("\n").filter((line) => line.startsWith("#")));
  const lines = text
    .trimEnd()
    .split("\n")
    .filter((line) => !given.has(line));
  const shown = lines.slice(0, MOST_LINES_SHOWN).join("\n");
  return lines.length > MOST_LINES_SHOWN ? `${shown}\n…` : shown;
}
