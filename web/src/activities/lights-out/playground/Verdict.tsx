import { useWords } from "../../../text";
import { cellsOf, countOf } from "../cells";
import type { Outlook, Setup } from "../game";
import { words } from "./words";

interface Props {
  setup: Setup;
  outlook: Outlook | null;
  /** A click then flips one cell only, and screen readers announce each change. */
  isEditing: boolean;
}

/** What the algebra says of the position: how many solutions it has, or why it has none. */
export function Verdict({ setup, outlook, isEditing }: Props) {
  const say = useWords(words);
  return (
    <section
      class="card lights-verdict"
      aria-label={say.verdict}
      aria-live={isEditing ? "polite" : "off"}
    >
      {outlook ? (
        <Reasons {...{ setup, outlook, isEditing }} />
      ) : (
        <p class="muted">{say.thinking}</p>
      )}
    </section>
  );
}

function Reasons({ setup, outlook, isEditing }: Props & { outlook: Outlook }) {
  const say = useWords(words);
  const { presses, certificate, minimal, nullity } = outlook;

  if (certificate) {
    const cells = cellsOf(certificate);
    const wanted = setup.goal === "on" ? "1" : "0";
    const wrong = cells.filter(([i, j]) => setup.rows[i]?.[j] !== wanted).length;
    return (
      <>
        <h2 class="lights-impossible">{say.impossible}</h2>
        <ol>
          <li>
            {say.evenFlips(cells.length)}{" "}
            {!isEditing && <span class="screen-only">{say.tryIt}</span>}
          </li>
          <li>{say.oddLeft(wrong, setup.goal)}</li>
          <li>{say.neverZero}</li>
        </ol>
        <p class="muted">{say.solvableShare(nullity)}</p>
      </>
    );
  }
  const count = countOf(presses ?? []);
  return (
    <>
      <h2>{count === 0 ? say.reached : say.solvable(count)}</h2>
      {count > 0 && <p>{minimal ? say.proven : say.unproven}</p>}
      <p class="muted">{nullity === 0 ? say.unique : say.solutions(nullity)}</p>
    </>
  );
}
