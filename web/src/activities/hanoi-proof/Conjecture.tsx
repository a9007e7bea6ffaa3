import { useId } from "preact/hooks";
import { Formula, MessageText } from "../../design";
import {
  type AnswerProps,
  AnswerVersions,
  CheckButton,
  Outcome,
  useAnswerCheck,
  useAsked,
} from "../../proof";
import { useAnswer } from "../../storage";
import { useWords } from "../../text";
import { type Conjectured, readConjecture, TABLE, writeConjecture } from "./conjectureText";
import { words } from "./words";
import "./conjecture.css";

export function Conjecture({ activity, question }: AnswerProps) {
  const say = useWords(words);
  const [text, setText] = useAnswer(question);
  const answer = readConjecture(text);
  const change = (patch: Partial<Conjectured>) =>
    setText(writeConjecture(question.starter, { ...answer, ...patch }));
  const checker = useAnswerCheck({ activity, question }, writeConjecture(question.starter, answer));
  const verdicts = checker.result?.verdicts ?? {};
  const checkOnEnter = (event: KeyboardEvent) => {
    if (event.key === "Enter" && !event.ctrlKey && !event.metaKey) checker.submit();
  };

  return (
    <div class="proof">
      <div class="proof-heading">
        <h2>{say.yourConjecture}</h2>
        <AnswerVersions question={question} />
      </div>
      <fieldset class="conjecture-table">
        <legend>{say.table}</legend>
        {TABLE.map((n, index) => (
          <label key={n}>
            <span aria-hidden="true">
              <Formula tex={`m(${n}) =`} />
            </span>
            <input
              inputMode="numeric"
              maxLength={6}
              aria-label={say.fewestFor(n)}
              value={answer.minima[index]}
              onKeyDown={checkOnEnter}
              onInput={({ currentTarget }) => {
                currentTarget.value = currentTarget.value.replace(/\D/g, "");
                change({ minima: answer.minima.with(index, currentTarget.value) });
              }}
            />
          </label>
        ))}
      </fieldset>
      <FormulaField
        kind="recurrence"
        text={answer.recurrence}
        isWrong={verdicts.recurrence === false}
        onChange={(recurrence) => change({ recurrence })}
        onKeyDown={checkOnEnter}
      />
      <FormulaField
        kind="closed_form"
        text={answer.formule}
        isWrong={verdicts.closed_form === false}
        onChange={(formule) => change({ formule })}
        onKeyDown={checkOnEnter}
      />
      <div>
        <CheckButton checker={checker} />
      </div>
      <Outcome checker={checker} />
    </div>
  );
}

interface FieldProps {
  kind: "recurrence" | "closed_form";
  text: string;
  isWrong: boolean;
  onChange(text: string): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Shows how the formula is read as it is typed, but not whether it is right. */
function FormulaField({ kind, text, isWrong, onChange, onKeyDown }: FieldProps) {
  const say = useWords(words);
  const id = useId();
  const { value: tex, problem } = useAsked<string>("hanoi_proof.typeset", { kind, text });
  return (
    <div class="conjecture-formula">
      <label for={id}>{say.formulas[kind]}</label>
      <input
        id={id}
        value={text}
        placeholder={kind === "recurrence" ? "m(n+1) = …" : "m(n) = …"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={isWrong}
        aria-describedby={`${id}-reading`}
        onKeyDown={onKeyDown}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p id={`${id}-reading`} class="muted">
        {text.trim() && tex ? (
          <>
            {say.readAs} <Formula tex={tex} />
          </>
        ) : (
          <MessageText text={(text.trim() && problem) || say.howToWrite[kind]} />
        )}
      </p>
    </div>
  );
}
