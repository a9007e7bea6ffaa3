import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Formula, Icon, MessageText } from "../design";
import { useWords } from "../text";
import { useAsked } from "./Asked";
import type { Blank, Part, Proof } from "./types";
import { words } from "./words";
import "./levels.css";

interface Props {
  proof: Proof;
  filled: Record<string, string>;
  /** By the blank's rank. */
  verdicts: Record<string, boolean>;
  onChange(filled: Record<string, string>): void;
  children: ComponentChildren;
}

export function Blanks({ proof, filled, verdicts, onChange, children }: Props) {
  return (
    <div class="proof-level">
      <Paragraphs proof={proof}>
        {(blank) => (
          <Field
            blank={blank}
            value={filled[blank.blank] ?? ""}
            isRight={verdicts[blank.rank]}
            onChange={(value) => onChange({ ...filled, [blank.blank]: value })}
          />
        )}
      </Paragraphs>
      {children}
    </div>
  );
}

export function Paragraphs(props: { proof: Proof; children(blank: Blank): ComponentChildren }) {
  function draw(part: Part) {
    if ("blank" in part) return props.children(part);
    if ("tex" in part) return <Formula tex={part.tex} />;
    return "strong" in part ? <strong>{part.strong}</strong> : part.words;
  }
  return (
    <div class="proof-blanks">
      {props.proof.paragraphs.map(({ isIndented, parts }) => (
        <p data-indented={isIndented}>{parts.map(draw)}</p>
      ))}
    </div>
  );
}

interface FieldProps {
  blank: Blank;
  value: string;
  /** Unknown until it is checked. */
  isRight?: boolean;
  onChange(value: string): void;
}

function Field({ blank: { rank, options }, value, isRight, onChange }: FieldProps) {
  const say = useWords(words);
  const id = useId();
  const isFormula = options.length === 0;
  const read = useAsked<string>(
    "proof.formula",
    isFormula && value.trim() ? { text: value } : null,
  );
  const shared = {
    value,
    "aria-label": say.blankNumber(rank),
    "aria-invalid": isRight === false,
    "aria-describedby": id,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <span class="proof-blank" data-right={isRight}>
      <sup aria-hidden="true">{rank}</sup>
      {isFormula ? (
        <input {...shared} size={11} autocomplete="off" autocapitalize="off" spellcheck={false} />
      ) : (
        <select {...shared}>
          <option value="">…</option>
          {options.map(([name, text]) => (
            <option value={name}>{text}</option>
          ))}
        </select>
      )}
      <span id={id}>
        {isRight !== undefined && <Icon name={isRight ? "check" : "close"} />}
        {isRight !== undefined && <span class="visually-hidden">{say.isRight(isRight)}</span>}
        {read.value && (
          <span class="proof-read screen-only">
            <span class="visually-hidden">{say.readAs} </span>
            <Formula tex={read.value} />
          </span>
        )}
        {read.problem && (
          <span class="visually-hidden">
            <MessageText text={read.problem} />
          </span>
        )}
      </span>
    </span>
  );
}
