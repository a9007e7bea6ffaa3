import type { ComponentChildren } from "preact";
import { useQuery } from "../address";
import { useWords } from "../text";
import { Paragraphs } from "./Blanks";
import type { Blank, Level, Proof } from "./types";
import { Givens } from "./Writing";
import { words } from "./words";

interface Props {
  proof: Proof;
  /** The nearest below serves where the proof has no such level. */
  level: Level;
  /** The steps to put in order. */
  children: ComponentChildren;
}

export const LEVELS: Level[] = ["order", "complete", "calculate", "write"];

/** What a printed subject gives of a proof, under its statement. */
export function OnPaper({ proof, level: wanted, children }: Props) {
  const say = useWords(words);
  const upToWanted = LEVELS.slice(0, LEVELS.indexOf(wanted) + 1);
  const level = proof.levels.findLast((each) => upToWanted.includes(each)) ?? proof.levels[0];
  return <div data-level={level}>{given(proof, level, children, say)}</div>;
}

function given(
  proof: Proof,
  level: Level | undefined,
  steps: ComponentChildren,
  say: (typeof words)["fr"],
) {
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
