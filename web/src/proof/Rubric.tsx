import { useWords } from "../text";
import type { Proof } from "./types";
import { words } from "./words";
import "./levels.css";

/** What the teacher marks with. The student's ticks are for their own eyes, and are not kept. */
export function Rubric({ proof, isToTick }: { proof: Proof; isToTick?: boolean }) {
  const say = useWords(words);
  return (
    <fieldset class={isToTick ? "proof-rubric screen-only" : "proof-rubric"}>
      <legend>{say.rubric}</legend>
      {isToTick && <p class="proof-note muted">{say.compare}</p>}
      {proof.rubric.map(({ text, points }) => (
        <label key={text}>
          <input type="checkbox" disabled={!isToTick} />
          <span>{text}</span>
          <span class="muted">{say.points(points)}</span>
        </label>
      ))}
    </fieldset>
  );
}
