export { GameControls } from "./GameControls";
export { GameStatus } from "./GameStatus";
export { NumberField } from "./NumberField";
export { PlaygroundFrame } from "./PlaygroundFrame";
export { Scrubber } from "./Scrubber";
export type { Turn } from "./turns";
export { useAddress } from "./useAddress";
export { type Game, useGame } from "./useGame";
export { type Scrubbing, useScrubber } from "./useScrubber";
