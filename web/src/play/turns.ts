/** What `recre.play.page_game.take_turn` says of one position. */
export interface Turn<State, Move> {
  state: State;
  /** The moves left with best play, in digits. Null if the game cannot be won, or if `unknown`. */
  distance: string | null;
  hint: Move | null;
  /** Why the distance could not be computed. */
  unknown: string | null;
}

export interface Refused<Move> {
  move: Move;
  message: string;
}

export type Action<Move> = Move | "undo" | "redo" | "restart";

export interface Moves<Move> {
  moves: Move[];
  undone: Move[];
}

/** What `recre.play.page_game.follow` makes of a game. With no turn, it has yet to see it. */
export interface Progress<Move, T> extends Moves<Move> {
  turn: T | null;
  refused: Refused<Move> | null;
}
