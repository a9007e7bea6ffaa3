import { Formula } from "../../design";
import { Awaited, type CounterExample, Figure, useAsked } from "../../proof";
import { useWords } from "../../text";
import { Playback } from "./Walks";
import type { Example } from "./walk";
import { words } from "./words";

function playing(example: Exclude<Example, "shortest" | "phases">): CounterExample {
  return () => (
    <Figure>
      <p>{useWords(words).examples[example]}</p>
      <Playback discs={3} example={example} />
    </Figure>
  );
}

interface Row {
  tex: string;
  values: string[];
}

/** The true minima above another sequence. */
function comparing(name: "sameStart" | "sameRule", formula: string): CounterExample {
  return () => {
    const rows = useAsked<[Row, Row]>("hanoi_proof.compare", { formula });
    return (
      <Figure>
        <p>{useWords(words).examples[name]}</p>
        <Awaited asked={rows}>{(rows) => <Values rows={rows} />}</Awaited>
      </Figure>
    );
  };
}

function Values({ rows }: { rows: [Row, Row] }) {
  const [truth, other] = rows;
  return (
    <table class="hanoi-proof-values">
      <thead>
        <tr>
          {["n", truth.tex, other.tex].map((tex) => (
            <th key={tex} scope="col">
              <Formula tex={String.raw`\displaystyle ${tex}`} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {truth.values.map((value, index) => (
          <tr key={value}>
            <th scope="row">{index + 1}</th>
            <td>{value}</td>
            <td>{other.values[index] === value ? value : <b>≠ {other.values[index]}</b>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const PHASES = ["from1", "to1", "from2", "to2", "from3", "to3"];
const pegsIn = (blanks: Record<string, string>) => PHASES.map((name) => blanks[name]).join("");

const OwnPhases: CounterExample = ({ blanks }) => (
  <Figure>
    <p>{useWords(words).ownPhases}</p>
    <Playback discs={3} example="phases" text={pegsIn(blanks)} />
  </Figure>
);

const slowest = playing("neighbours_only");

/** By question, then by mistake. */
const EXAMPLES: Record<string, Record<string, CounterExample>> = {
  existence: { fixed_pegs: playing("fixed_pegs"), wrong_pegs: OwnPhases },
  minoration: {
    strategy_is_minimal: slowest,
    upper_bound_instead: slowest,
    wrong_direction: slowest,
    moves_once: playing("detour"),
  },
  formule: {
    strategy_is_minimal: slowest,
    wrong_direction: slowest,
    small_cases: comparing("sameStart", "(n^3 - 3n^2 + 8n - 3) / 3"),
    no_base_case: comparing("sameRule", "3 * 2^n - 1"),
  },
};

export const counterExampleFor =
  (question: string) => (mistake: string, blanks: Record<string, string>) =>
    mistake === "wrong_pegs" && pegsIn(blanks).length < PHASES.length
      ? undefined
      : EXAMPLES[question]?.[mistake];
