import { useId } from "preact/hooks";
import { Formula, MessageText } from "../../design";
import {
  type AnswerProps,
  AnswerVersions,
  Awaited,
  areTexts,
  CheckButton,
  Outcome,
  useAnswerCheck,
  useAsked,
  useLiteral,
  written,
} from "../../proof";
import { useWords } from "../../text";
import { words } from "./words";
import "./conjecture.css";

interface Conjectured {
  /** Digits, or nothing where a cell is blank. */
  minima: string[];
  recurrence: string;
  formule: string;
}

const TABLE = [1, 2, 3, 4];
const BLANK: Conjectured = { minima: TABLE.map(() => ""), recurrence: "", formule: "" };

function asConjecture(literal: unknown): Conjectured | undefined {
  const { minima, recurrence, formule } = { ...BLANK, ...(literal as object) };
  if (!Array.isArray(minima) || !areTexts([recurrence, formule])) return undefined;
  return { minima: TABLE.map((n) => String(minima[n - 1] ?? "")), recurrence, formule };
}

export function Conjecture({ activity, question }: AnswerProps) {
  const say = useWords(words);
  const stored = useLiteral(question, "hanoi_proof.conjecture", asConjecture);
  const answer = stored.value ?? BLANK;
  function change(patch: Partial<Conjectured>) {
    const next = { ...answer, ...patch };
    const isBlank = Object.values(next).flat().join("") === "";
    stored.store(isBlank ? question.starter : written(question, next));
  }
  const checker = useAnswerCheck({ activity, question }, stored.text);
  // Typing before Python has read a file's answer would replace it.
  if (!stored.value && !stored.problem) return <Awaited asked={stored}>{() => null}</Awaited>;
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
