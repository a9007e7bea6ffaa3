import { useEffect, useState } from "preact/hooks";
import { loadActivity } from "../../content";
import type { Activity } from "../../content/types";
import { Button, Dialog, Notice } from "../../design";
import { ask } from "../../runtime";
import { answerKey, questionsBefore } from "../../storage/answers";
import { useLanguage, useWords } from "../../text";
import { pathOf, type Remote } from "../api";
import { useAction } from "../useAction";
import { read, type Student } from "./classroom";
import { type Column, type Spot, titleOf } from "./columns";
import { Projector } from "./Projector";
import { type Answer, Replayed } from "./Replayed";
import { words } from "./words";

interface Versions {
  code: string | null;
  checks: { code: string; status: string; time: number }[];
}

/** A student's answer as they type it, or a version that they checked. */
export function AnswerDialog({ student, column, onClose }: Spot & { onClose(): void }) {
  const say = useWords(words);
  const language = useLanguage();
  const { versions, context, problem } = useAnswerOf(student, column);
  const [checkedAt, choose] = useState(0);
  const [projected, setProjected] = useState<Answer | null>(null);
  const [failure, setFailure] = useState("");
  const checked = versions?.checks.find(({ time }) => time === checkedAt);
  const answer = versions &&
    context && { ...context, source: checked?.code ?? versions.code ?? context.question.starter };

  async function project(shown: Answer) {
    const { preamble, questions } = shown.activity;
    const given = [preamble, ...questions.map(({ starter }) => starter)].join("\n");
    const params = { name: student.name, programs: [shown.source, ...shown.earlier], given };
    const [source = "", ...earlier] = await ask<string[]>("projection.anonymous", params);
    setProjected({ ...shown, source, earlier });
  }

  if (projected) {
    return (
      <Projector title={titleOf(column)} onClose={() => setProjected(null)}>
        <Replayed answer={projected} />
      </Projector>
    );
  }
  return (
    <div class="board-answer">
      <Dialog title={student.name} onClose={onClose}>
        <div class="live-row live-heading">
          <span class="muted">{titleOf(column)}</span>
          <select
            aria-label={say.version}
            value={checked?.time ?? 0}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          >
            <option value={0}>{say.currentText}</option>
            {versions?.checks.map(({ time, status }) => (
              <option key={time} value={time}>
                {new Date(time).toLocaleString(language)} ·{" "}
                {say.states[status === "passed" ? status : "failing"]}
              </option>
            ))}
          </select>
          <Button
            variant="primary"
            icon="screen"
            disabled={!answer}
            onClick={() => answer && project(answer).catch(({ message }) => setFailure(message))}
          >
            {say.project}
          </Button>
        </div>
        {problem}
        {failure && <Notice tone="danger">{failure}</Notice>}
        {answer && <Replayed key={checked?.time} answer={answer} />}
      </Dialog>
    </div>
  );
}

function useAnswerOf(student: Student, { activity: { id }, question: asked }: Column) {
  const language = useLanguage();
  const [versions, setVersions] = useState<Versions>();
  const [context, setContext] = useState<Omit<Answer, "source">>();
  const { run, problem } = useAction();

  useEffect(() => {
    run(async () =>
      setVersions(await read(`students/${student.id}/questions/${pathOf(asked.id)}`)),
    );
  }, [
    student.progress[asked.id]?.revision,
    student.progress[asked.id]?.state,
    student.progress[asked.id]?.failures,
  ]);

  useEffect(() => {
    run(async () => {
      const activity = await loadActivity(id, language);
      const question = activity?.questions.find((each) => each.id === asked.id);
      if (activity && question)
        setContext({ activity, question, earlier: await earlierAnswers(activity) });
    });
  }, []);

  async function earlierAnswers({ questions }: Activity): Promise<string[]> {
    const { records } = await read<{ records: Record<string, Remote> }>(
      `students/${student.id}/work`,
    );
    return questionsBefore(questions, asked).map((each) => {
      const text = records[answerKey(each)]?.value;
      return typeof text === "string" ? text : each.starter;
    });
  }

  return { versions, context, problem };
}
