import { useAsked } from "../../proof";
import { useStored } from "../../storage";
import type { Move, Position } from "../hanoi/position";

export type Example = "shortest" | "detour" | "neighbours_only" | "fixed_pegs" | "phases";

/** A game from a tower on `a`, as Python has played it. */
export interface Walk {
  /** The start, then the position after each legal move. */
  positions: [Position, ...Position[]];
  finished: boolean;
  refused: Move | null;
  fault: string | null;
  /** The ranks, from 1, of the moves of the largest disc. */
  largestMoves: number[];
  /** The minimum with one disc fewer. */
  fewestForSmall: number;
}

/** The student's solution with that many discs, as they typed it. Every figure shares it. */
export const useTypedMoves = (discs: number) => useStored(`hanoi-proof/moves/${discs}`, "");

/** A game played by hand since then, a move a line. It is shown instead, and replaces nothing. */
export const usePlayedMoves = (discs: number) => useStored(`hanoi-proof/played/${discs}`, "");

/** One of our examples, or else the student's own game. `phases` takes its pegs as `text`. */
export function useWalk(discs: number, example: Example | null, text = "") {
  const [typed] = useTypedMoves(discs);
  const [played] = usePlayedMoves(discs);
  const params = { discs, example, text: example ? text : played || typed };
  return useAsked<Walk>("hanoi_proof.walk", params);
}
