export type Level = "order" | "complete" | "calculate" | "write";

/** A proof's levels, as `recre.site.proofs` writes them. */
export interface Proof {
  levels: Level[];
  /** The one that counts. */
  asked: Level;
  /** The steps that belong to an inductive step or to an implication. */
  indented: string[];
  paragraphs: { isIndented: boolean; parts: Part[] }[];
  induction: Induction | null;
  rubric: { text: string; points: number }[];
}

export type Part = { words: string } | { tex: string } | { strong: string } | Blank;

export interface Blank {
  blank: string;
  rank: number;
  /** None, for a formula. */
  options: [name: string, text: string][];
}

export interface Induction {
  /** For Python to read again. */
  data: Record<string, string>;
  nextTerm: string;
  start: number;
  recurrence: string;
  hypothesis: string;
  goal: string;
}

/** What a student has done at every level: see `recre.checker.proofs.answer`. */
export interface Work {
  ordre: string[];
  trous: Record<string, string>;
  calcul: string[];
  redaction: string[];
}
