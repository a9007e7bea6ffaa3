/** The two levels at which the student types: a calculation, and a whole proof. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Formula } from "../design";
import { useWords } from "../text";
import { ReadThrough } from "./ReadThrough";
import { Rubric } from "./Rubric";
import type { Induction, Proof } from "./types";
import { words } from "./words";
import "./levels.css";

interface Props {
  proof: Proof;
  text: string;
  /** Whether this very text has been checked, so that each link shows what was found. */
  isJudged: boolean;
  onChange(text: string): void;
  children: ComponentChildren;
}

export function Calculation({ proof, text, isJudged, onChange, children }: Props) {
  const say = useWords(words);
  const { induction } = proof;
  if (!induction) return null;
  return (
    <div class="proof-level">
      <Givens induction={induction} />
      <Field
        label={say.yourCalculation}
        help={say.howToCalculate}
        placeholder={`${induction.nextTerm} = …\n= …`}
        rows={4}
        {...{ text, onChange }}
      />
      <ReadThrough data={induction.data} isProse={false} {...{ text, isJudged }} />
      {children}
    </div>
  );
}

export function Writing({ proof, text, isJudged, onChange, children }: Props) {
  const say = useWords(words);
  return (
    <div class="proof-level">
      <Field label={say.yourText} help={say.howToWrite} rows={10} {...{ text, onChange }} />
      <ReadThrough data={proof.induction?.data ?? null} isProse {...{ text, isJudged }} />
      {children}
      {isJudged && text.trim() && <Rubric proof={proof} isToTick />}
    </div>
  );
}

export function Givens({ induction }: { induction: Induction }) {
  const say = useWords(words);
  return (
    <div>
      <p class="proof-note">{say.inductiveStep(induction.start)}</p>
      <dl class="proof-givens">
        {(["recurrence", "hypothesis", "goal"] as const).map((part) => (
          <div key={part}>
            <dt>{say.givens[part]}</dt>
            <dd>
              <Formula tex={induction[part]} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface FieldProps extends Pick<Props, "text" | "onChange"> {
  label: string;
  help: string;
  placeholder?: string;
  rows: number;
}

function Field({ label, help, placeholder, rows, text, onChange }: FieldProps) {
  const id = useId();
  return (
    <div class="proof-field screen-only">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        value={text}
        rows={Math.max(rows, text.split("\n").length + 1)}
        placeholder={placeholder}
        autocapitalize="off"
        spellcheck={false}
        aria-describedby={`${id}-help`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p id={`${id}-help`} class="proof-note muted">
        {help}
      </p>
    </div>
  );
}
