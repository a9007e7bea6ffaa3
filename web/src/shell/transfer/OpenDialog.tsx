import { useContext, useEffect, useState } from "preact/hooks";
import { links } from "../../address";
import { Button, Dialog, MessageText, Notice } from "../../design";
import { SequenceContext } from "../../lessons/sequence";
import { Refused } from "../../runtime";
import { useWords } from "../../text";
import { useActivityLoader } from "../useActivityLoader";
import { type Incoming, largestMegabytes, type Opened, open, take } from "./open";
import { words } from "./words";

interface Props {
  file: File;
  /** The activity on screen, if any. */
  onClose: () => void;
}

/** Shows what a file holds, and lets the student choose what to take from it. */
export function OpenDialog({ file, onClose }: Props) {
  const say = useWords(words);
  const loadActivity = useActivityLoader();
  const [opened, setOpened] = useState<Opened>();
  const [problem, setProblem] = useState("");

  useEffect(() => {
    const limit = largestMegabytes(file);
    if (file.size > limit * 2 ** 20) return setProblem(say.tooLarge(limit));
    open(file, loadActivity).then(
      (result) => {
        if (typeof result === "string") setProblem(say.archiveFaults[result]);
        else if (result.answers.length || result.programs.length) setOpened(result);
        else setProblem([say.noAnswers, ...result.remarks].join(" "));
      },
      (error) => setProblem(error instanceof Refused ? error.message : say.unreadable),
    );
  }, [file]);

  const title = say.title(file.name);
  if (opened) return <Choice {...{ title, opened, onClose }} />;
  return (
    <Dialog title={title} onClose={onClose}>
      {problem ? (
        <Notice tone="warning">
          <MessageText text={problem} />
        </Notice>
      ) : (
        <p class="muted" role="status">
          {say.reading}
        </p>
      )}
    </Dialog>
  );
}

function Choice({
  title,
  opened,
  onClose,
}: Omit<Props, "file"> & { title: string; opened: Opened }) {
  const say = useWords(words);
  const [answers, setAnswers] = useState(opened.answers.filter(({ conflicts }) => !conflicts));
  const [programs, setPrograms] = useState(opened.programs);
  const onScreen = useContext(SequenceContext)?.parts ?? [];
  const activities = [...new Set(opened.answers.map(({ activity }) => activity))];

  function confirm() {
    take({ answers, programs });
    onClose();
    const [target, ...others] = activities;
    const isHere = onScreen.some(({ activity }) => activity.id === target?.id);
    if (target && !others.length && !isHere) location.hash = links.activity(target);
  }
  const toggle = (answer: Incoming) =>
    setAnswers(
      answers.includes(answer) ? answers.filter((a) => a !== answer) : [...answers, answer],
    );

  const actions = (
    <>
      <Button onClick={onClose}>{say.cancel}</Button>
      <Button variant="primary" disabled={!answers.length && !programs.length} onClick={confirm}>
        {say.take(answers.length, programs.length)}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      <p class="muted">
        {opened.student && say.signed(opened.student)} {say.whatToTake}
      </p>
      {activities.map((activity) => (
        <fieldset key={activity.id} class="file-group">
          <legend>{activity.title}</legend>
          {opened.answers
            .filter((answer) => answer.activity === activity)
            .map((answer) => (
              <label key={answer.question.id} class="file-answer">
                <input
                  type="checkbox"
                  checked={answers.includes(answer)}
                  onChange={() => toggle(answer)}
                />
                {answer.question.title}
                {answer.conflicts && <small>{say.conflict}</small>}
              </label>
            ))}
        </fieldset>
      ))}
      {opened.programs.length > 0 && (
        <label class="file-answer">
          <input
            type="checkbox"
            checked={programs.length > 0}
            onChange={() => setPrograms(programs.length ? [] : opened.programs)}
          />
          {say.programs(opened.programs.length)}
        </label>
      )}
      {opened.remarks.map((remark) => (
        <p key={remark} class="file-remark">
          <MessageText text={remark} />
        </p>
      ))}
    </Dialog>
  );
}
