import type { Level, Proof } from "./types";

export const LEVELS: Level[] = ["order", "complete", "calculate", "write"];

/** The highest that the proof has, up to the one that is wanted; or else its lowest. */
export function nearestLevel({ levels, asked }: Proof, wanted: Level): Level {
  const upToWanted = LEVELS.slice(0, LEVELS.indexOf(wanted) + 1);
  return levels.findLast((each) => upToWanted.includes(each)) ?? levels[0] ?? asked;
}
