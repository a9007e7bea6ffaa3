import { type AnswerProps, ProofAnswer } from "../../proof";
import type { View } from "../view";
import { Chase } from "./Chase";
import { counterExamples } from "./counterExamples";
import { Invariant } from "./Invariant";
import { Orders } from "./Orders";
import { Thumbnail } from "./Thumbnail";
import "./figures.css";

const Answer = (props: AnswerProps) => (
  <ProofAnswer {...props} counterExample={(mistake) => counterExamples[mistake]} />
);

export default {
  Thumbnail,
  Answer,
  figures: { orders: Orders, chase: Chase, invariant: Invariant },
} satisfies View;
