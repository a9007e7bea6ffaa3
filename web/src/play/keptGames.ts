/** A playground's last few games, by problem, so that a reload or a link does not lose one. */

import { readStored, writeStored } from "../storage";
import type { Moves } from "./turns";

const KEY = "playground/games";
const MOST_GAMES = 5;

type Kept<Move> = Moves<Move> & { problem: string };

export function keptGame<Move>(problem: string): Moves<Move> | undefined {
  return readStored<Kept<Move>[]>(KEY, []).find((game) => game.problem === problem);
}

export function keepGame<Move>(problem: string, { moves, undone }: Moves<Move>): void {
  const isBegun = moves.length + undone.length > 0;
  if (!isBegun && !keptGame(problem)) return;
  const others = readStored<Kept<Move>[]>(KEY, []).filter((game) => game.problem !== problem);
  writeStored(
    KEY,
    [...(isBegun ? [{ problem, moves, undone }] : []), ...others].slice(0, MOST_GAMES),
  );
}
