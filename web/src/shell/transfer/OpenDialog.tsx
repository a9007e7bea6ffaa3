import { useEffect, useState } from "preact/hooks";
import { links } from "../../address";
import { useContent } from "../../content";
import type { Activity } from "../../content/types";
import { Button, Dialog, MessageText, Notice } from "../../design";
import { Refused } from "../../runtime";
import { useWords } from "../../text";
import { type Incoming, LARGEST_FILE_MB, type Opened, open, take } from "./file";
import { words } from "./words";

interface Props {
  file: File;
  /** The activity on screen. */
  here: Activity;
  onClose: () => void;
}

/** Shows what a file holds, and lets the student choose which of its answers to take. */
export function OpenDialog({ file, here, onClose }: Props) {
  const say = useWords(words);
  const { activities } = useContent();
  const [opened, setOpened] = useState<Opened>();
  const [problem, setProblem] = useState("");
  const [chosen, setChosen] = useState<Incoming[]>([]);

  useEffect(() => {
    if (file.size > LARGEST_FILE_MB * 2 ** 20) return setProblem(say.tooLarge(LARGEST_FILE_MB));
    open(file, activities).then(
      (result) => {
        setOpened(result);
        setChosen(result.answers.filter(({ conflicts }) => !conflicts));
        if (!result.answers.length) setProblem(say.noAnswers);
      },
      (error) => setProblem(error instanceof Refused ? error.message : say.unreadable),
    );
  }, [file]);

  const activity = problem ? undefined : opened?.activity;
  const confirm = (target: Activity) => {
    take(chosen);
    onClose();
    if (target.id !== here.id) location.hash = links.activity(target);
  };
  const toggle = (answer: Incoming) =>
    setChosen(chosen.includes(answer) ? chosen.filter((a) => a !== answer) : [...chosen, answer]);

  const actions = activity && (
    <>
      <Button onClick={onClose}>{say.cancel}</Button>
      <Button variant="primary" disabled={!chosen.length} onClick={() => confirm(activity)}>
        {say.take(chosen.length)}
      </Button>
    </>
  );
  return (
    <Dialog title={say.title(file.name)} actions={actions} onClose={onClose}>
      <p class="muted" role="status">
        {activity ? say.found(activity.title) : !problem && say.reading}
      </p>
      {problem && (
        <Notice tone="warning">
          <MessageText text={problem} />
        </Notice>
      )}
      {opened?.answers.map((answer) => (
        <label key={answer.question.id} class="file-answer">
          <input
            type="checkbox"
            checked={chosen.includes(answer)}
            onChange={() => toggle(answer)}
          />
          {answer.question.title}
          {answer.conflicts && <small>{say.conflict}</small>}
        </label>
      ))}
      {opened?.remarks.map((remark) => (
        <p key={remark} class="file-remark">
          <MessageText text={remark} />
        </p>
      ))}
    </Dialog>
  );
}
