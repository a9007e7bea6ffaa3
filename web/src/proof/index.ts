/** What the proof activities share. It knows no puzzle. */

export { Awaited, useAsked } from "./Asked";
export { type AnswerProps, AnswerVersions, CheckButton, Outcome, useAnswerCheck } from "./Checking";
export { Figure, NumberField } from "./Figure";
export { areTexts, useLiteral, written } from "./literal";
export { type CounterExample, ProofAnswer } from "./ProofAnswer";
export { ReadThrough } from "./ReadThrough";
