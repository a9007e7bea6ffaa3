import { useQuery } from "../../address";
import { useContent } from "../../content";
import type { Html, Question } from "../../content/types";
import { Button, Notice, Prose, useView } from "../../design";
import { type Part, type Stop, stopsOf, useSequence } from "../../lessons/sequence";
import { LEVELS, nearestLevel } from "../../proof/level";
import { LevelChoice, OnPaper } from "../../proof/OnPaper";
import { Rubric } from "../../proof/Rubric";
import type { Proof } from "../../proof/types";
import { useWords } from "../../text";
import { splitAtTests } from "../../workbench/visibleTests";
import { words } from "./words";
import "./worksheet.css";

/** An activity or a lesson on one page, to print: the statements, then the key on a new sheet. */
export default function Worksheet() {
  const say = useWords(words);
  const { showSolutions } = useContent();
  const [query] = useQuery();
  const sequence = useSequence();
  const { title, lesson, parts, missing } = sequence;
  const stops = stopsOf(sequence);
  return (
    <div class="page page-narrow">
      <div class="worksheet-options screen-only">
        <Option name="hints" label={say.withHints} />
        {showSolutions && <Option name="corrections" label={say.withCorrections} />}
        {stops.some(({ question }) => question.proof) && <LevelChoice />}
        <Button variant="primary" icon="print" onClick={() => print()}>
          {say.print}
        </Button>
      </div>
      {missing.length > 0 && <Notice tone="warning">{say.missing(missing.join(", "))}</Notice>}
      <article class="worksheet">
        <p class="worksheet-blanks">
          <span>{say.student}</span>
          <span>{say.group}</span>
        </p>
        <h1>{title}</h1>
        <p class="worksheet-level muted">
          {lesson ? say.outOf(lesson.out_of) : parts[0]?.activity.level}
        </p>
        {parts.map((part) => (
          <Statements key={part.activity.id} part={part} />
        ))}
        {showSolutions && query.corrections && (
          <div class="worksheet-corrections">
            <h2>{say.corrections}</h2>
            {stops.map((stop) => (
              <Correction key={stop.question.id} stop={stop} />
            ))}
          </div>
        )}
      </article>
    </div>
  );
}

function Statements({ part: { activity, stops } }: { part: Part }) {
  const say = useWords(words);
  const [query] = useQuery();
  const sequence = useSequence();
  const levelOf = useLevel();
  const view = useView(activity.view);
  if (!view) return null;

  const all = stopsOf(sequence);
  const isWeighted = new Set(all.map(({ weight }) => weight)).size > 1;
  const isTitled = sequence.lesson && (activity.questions.length > 1 || activity.introduction);
  const followsItsOwn = (question: Question, index: number) =>
    activity.questions[activity.questions.indexOf(question) - 1] === stops[index - 1]?.question;
  return (
    <>
      {isTitled && <h2 class="worksheet-part">{activity.title}</h2>}
      <Prose html={activity.introduction} view={activity.view} />
      {stops.map(({ question, number, title, weight }, index) => (
        <section key={question.id}>
          {(all.length > 1 || title !== sequence.title) && (
            <h2>
              {number}. {isTitled ? question.title : title}
              {isWeighted && <small> {say.weight(weight)}</small>}
            </h2>
          )}
          <Prose
            html={(followsItsOwn(question, index) ? question.printed : null) ?? question.statement}
            view={activity.view}
          />
          {!view.Answer && <Code text={splitAtTests(question.starter)[0]} />}
          {question.proof && (
            <OnPaper proof={question.proof} level={levelOf(question.proof)}>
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
    </>
  );
}

function Correction({ stop: { activity, question, number, title } }: { stop: Stop }) {
  const levelOf = useLevel();
  const view = useView(activity.view);
  if (!view) return null;
  return (
    <section>
      <h3>
        {number}. {title}
      </h3>
      {!view.Answer && <Code text={question.solution ?? ""} />}
      <Prose html={question.explanation ?? ""} view={activity.view} />
      {question.proof && levelOf(question.proof) === "write" && <Rubric proof={question.proof} />}
    </section>
  );
}

/** The level at which a proof is printed. */
function useLevel() {
  const [{ proofs }] = useQuery();
  const wanted = LEVELS.find((each) => each === proofs);
  return (proof: Proof) => nearestLevel(proof, wanted ?? proof.asked);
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
