import { useQuery } from "../../address";
import { useContent } from "../../content";
import type { Activity, Html, Question } from "../../content/types";
import { Button, Prose, useView } from "../../design";
import { LEVELS, LevelChoice, OnPaper } from "../../proof/OnPaper";
import { Rubric } from "../../proof/Rubric";
import { useWords } from "../../text";
import { splitAtTests } from "../../workbench/visibleTests";
import { words } from "./words";
import "./worksheet.css";

/** A whole activity on one page, to print: the statements, then the corrections on a new sheet. */
export function Worksheet({ activity }: { activity: Activity }) {
  const say = useWords(words);
  const { showSolutions } = useContent();
  const [query] = useQuery();
  const corrected = showSolutions && Boolean(query.corrections);
  const view = useView(activity.view);

  const level = LEVELS.find((each) => each === query.proofs);

  if (!view) return null;
  const isCode = !view.Answer;
  const heading = (question: Question, index: number) => `${index + 1}. ${question.title}`;
  return (
    <div class="page page-narrow">
      <div class="worksheet-options screen-only">
        <Option name="hints" label={say.withHints} />
        {showSolutions && <Option name="corrections" label={say.withCorrections} />}
        {activity.questions.some(({ proof }) => proof) && <LevelChoice />}
        <Button variant="primary" icon="print" onClick={() => print()}>
          {say.print}
        </Button>
      </div>
      <article class="worksheet">
        <p class="worksheet-blanks">
          <span>{say.student}</span>
          <span>{say.group}</span>
        </p>
        <h1>{activity.title}</h1>
        <p class="worksheet-level muted">{activity.level}</p>
        <Prose html={activity.introduction} view={activity.view} />
        {activity.questions.map((question, index) => (
          <section key={question.id}>
            {(activity.questions.length > 1 || question.title !== activity.title) && (
              <h2>{heading(question, index)}</h2>
            )}
            <Prose html={question.printed ?? question.statement} view={activity.view} />
            {isCode && <Code text={splitAtTests(question.starter)[0]} />}
            {question.proof && (
              <OnPaper proof={question.proof} level={level ?? question.proof.asked}>
                <Rows rows={Object.entries(question.steps)} view={activity.view} />
              </OnPaper>
            )}
            {query.hints && (
              <Rows
                rows={question.hints.map((hint, at) => [say.hint(at + 1), hint])}
                view={activity.view}
              />
            )}
          </section>
        ))}
        {corrected && (
          <div class="worksheet-corrections">
            <h2>{say.corrections}</h2>
            {activity.questions.map((question, index) => (
              <section key={question.id}>
                <h3>{heading(question, index)}</h3>
                {isCode && <Code text={question.solution ?? ""} />}
                <Prose html={question.explanation ?? ""} view={activity.view} />
                {question.proof && (level ?? question.proof.asked) === "write" && (
                  <Rubric proof={question.proof} />
                )}
              </section>
            ))}
          </div>
        )}
      </article>
    </div>
  );
}

/** Kept in the address, so that a teacher can bookmark or share the sheet as chosen. */
function Option({ name, label }: { name: string; label: string }) {
  const [{ [name]: chosen, ...others }, setQuery] = useQuery();
  const toggle = () => setQuery(chosen ? others : { ...others, [name]: "1" });
  return (
    <label>
      <input type="checkbox" checked={Boolean(chosen)} onChange={toggle} /> {label}
    </label>
  );
}

function Code({ text }: { text: string }) {
  return text.trim() ? <pre class="worksheet-code">{text.trimEnd()}</pre> : null;
}

function Rows({ rows, view }: { rows: [label: string, text: Html][]; view: string | null }) {
  return rows.map(([label, text]) => (
    <div key={label} class="worksheet-row">
      <strong>{label}</strong>
      <Prose html={text} view={view} />
    </div>
  ));
}
