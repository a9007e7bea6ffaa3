import type { ComponentType } from "preact";
import { type AnswerProps, ProofAnswer } from "../../proof";
import { Wording } from "../hanoi/words";
import type { View } from "../view";
import { Conjecture } from "./Conjecture";
import { Cut } from "./Cut";
import { counterExampleFor } from "./counterExamples";
import { Graph } from "./Graph";
import { Induction, Strategy } from "./Induction";
import { Legend } from "./Legend";
import { Game } from "./OwnGame";
import { Thumbnail } from "./Thumbnail";
import { Film, Start } from "./Walks";
import "./figures.css";

function Answer(props: AnswerProps) {
  const { name } = props.question;
  if (name === "conjecture") return <Conjecture {...props} />;
  return <ProofAnswer {...props} counterExample={counterExampleFor(name)} />;
}

function withDiscsAndPegs<Props extends object>(Component: ComponentType<Props>) {
  return (props: Props) => (
    <Wording.Provider value="disques">
      <Component {...props} />
    </Wording.Provider>
  );
}

export default {
  Thumbnail,
  Answer: withDiscsAndPegs(Answer),
  figures: {
    tower: withDiscsAndPegs(Start),
    film: withDiscsAndPegs(Film),
    game: withDiscsAndPegs(Game),
    strategy: withDiscsAndPegs(Strategy),
    cut: withDiscsAndPegs(Cut),
    graph: withDiscsAndPegs(Graph),
    induction: Induction,
    legend: Legend,
  },
} satisfies View;
