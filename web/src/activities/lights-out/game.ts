import { type Game, useGame } from "../../play";
import type { Cell, Rows } from "./cells";

export type Goal = "on" | "off";

export interface Setup {
  rows: Rows;
  goal: Goal;
  torus: boolean;
}

/** `State` in `recre.activities.lights_out.services`. */
interface State {
  rows: Rows;
  outlook: Outlook | null;
}

export interface Outlook {
  presses: Rows | null;
  minimal: boolean;
  nullity: number;
  certificate: Rows | null;
}

export type LightsGame = Game<State, Cell>;

export function useLightsGame(
  { rows, goal, torus }: Setup,
  options = { isKept: false },
): LightsGame {
  return useGame<State, Cell>("lights_out", { rows, outlook: null }, { goal, torus }, options);
}

/** Whether the game's minimum, and the distance left, are proven. */
export const isProven = ({ opening, state }: LightsGame): boolean =>
  [opening?.state.outlook, state.outlook].every((seen) => !seen?.presses || seen.minimal);
