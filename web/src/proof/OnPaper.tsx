import type { ComponentChildren } from "preact";
import { useQuery } from "../address";
import { useWords } from "../text";
import { Paragraphs } from "./Blanks";
import { LEVELS } from "./level";
import type { Blank, Level, Proof } from "./types";
import { Givens } from "./Writing";
import { words } from "./words";

interface Props {
  proof: Proof;
  level: Level;
  /** The steps to put in order. */
  children: ComponentChildren;
}

/** What a printed subject gives of a proof, under its statement. */
export function OnPaper({ proof, level, children }: Props) {
  const say = useWords(words);
  return <div data-level={level}>{given(proof, level, children, say)}</div>;
}

function given(proof: Proof, level: Level, steps: ComponentChildren, say: (typeof words)["fr"]) {
  if (level === "complete") return <Paragraphs proof={proof}>{toFill}</Paragraphs>;
  if (level === "calculate" && proof.induction) return <Givens induction={proof.induction} />;
  if (level === "write") return <p>{say.writeOnPaper}</p>;
  return (
    <>
      <p>{say.orderOnPaper}</p>
      {steps}
    </>
  );
}

/** Kept in the address, like the sheet's other options. */
export function LevelChoice() {
  const say = useWords(words);
  const [{ proofs = "", ...others }, setQuery] = useQuery();
  const choose = (level: string) => setQuery(level ? { ...others, proofs: level } : others);
  return (
    <label>
      {say.proofs}{" "}
      <select value={proofs} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{say.asOnTheSite}</option>
        {LEVELS.map((level) => (
          <option value={level}>{say.levels[level]}</option>
        ))}
      </select>
    </label>
  );
}

function toFill({ options }: Blank) {
  const choices = options.map(([, text]) => text).join(" / ");
  return <span class="proof-to-fill">{choices ? `[ ${choices} ]` : "…".repeat(8)}</span>;
}
