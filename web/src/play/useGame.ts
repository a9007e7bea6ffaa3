import { useLayoutEffect, useState } from "preact/hooks";
import { ask, useRuntimeStatus } from "../runtime";
import { keepGame, keptGame } from "./keptGames";
import type { Action, Progress, Refused, Turn } from "./turns";

export interface Game<State, Move, T = Turn<State, Move>> {
  /** The last position that Python confirmed, or the start. */
  state: State;
  /** What Python said of `state`, once it has. */
  turn: T | null;
  /** What Python said of the start. Its distance is the minimum. */
  opening: T | null;
  /** The moves that lead to `state`. */
  moves: Move[];
  /** Moves made since, which wait for Python. A board may draw them ahead. */
  pending: Move[];
  count: number;
  won: boolean;
  /** The best move, from when the player asks for it to their next action. */
  hint: Move | null;
  wantsHint: boolean;
  refused: Refused<Move> | null;
  /** Why Python cannot start this game. */
  failure: string | null;
  canRedo: boolean;
  play(move: Move): void;
  undo(): void;
  redo(): void;
  restart(): void;
  showHint(): void;
  /** Forget the refused move. */
  dismiss(): void;
}

interface Session<Move, T> extends Progress<Move, T> {
  problem: string;
  opening: T | null;
  /** What Python has yet to hear, oldest first. */
  actions: Action<Move>[];
  wantsHint: boolean;
  failure: string | null;
}

/**
 * A game whose rules, undo and redo are in Python, at the routes `PUZZLE.play` and `PUZZLE.game`.
 * The moves stay here, so they outlive any worker. A new start or setup is another game.
 */
export function useGame<
  State,
  Move extends object,
  T extends Turn<State, Move> = Turn<State, Move>,
>(
  puzzle: string,
  start: State,
  setup: Record<string, unknown> = {},
  { isKept = false } = {},
): Game<State, Move, T> {
  const problem = JSON.stringify([puzzle, start, setup]);
  function begun(): Session<Move, T> {
    const { moves = [], undone = [] } = (isKept && keptGame<Move>(problem)) || {};
    const quiet = { refused: null, wantsHint: false, failure: null };
    return { problem, moves, undone, turn: null, opening: null, actions: [], ...quiet };
  }
  const [last, setLast] = useState(begun);
  const current = (session: typeof last) => (session.problem === problem ? session : begun());
  const update = (change: (session: typeof last) => Partial<typeof last>) =>
    setLast((session) => ({ ...current(session), ...change(current(session)) }));
  const act = (action: Action<Move>) =>
    update(({ actions }) => ({ actions: [...actions, action], refused: null, wantsHint: false }));

  const { moves, undone, turn, opening, actions, refused, wantsHint, failure } = current(last);
  const isReady = useRuntimeStatus() === "ready";
  const isIdle = turn !== null && actions.length === 0;

  useLayoutEffect(() => {
    if (!isReady || isIdle) return;
    let isWanted = true;
    async function follow(): Promise<Partial<typeof last>> {
      const first =
        opening ?? (await ask<T>(`${puzzle}.play`, { ...setup, state: start, move: null }));
      const game = { moves, undone, turn: moves.length > 0 ? turn : first };
      const next = await ask<Progress<Move, T>>(`${puzzle}.game`, {
        ...setup,
        start,
        game,
        actions,
      });
      if (isWanted && isKept) keepGame(problem, next);
      return { ...next, opening: first, failure: null };
    }
    follow().then(
      (next) =>
        isWanted &&
        update((now) => ({
          ...next,
          actions: next.refused ? [] : now.actions.slice(actions.length),
        })),
      ({ message }: Error) => isWanted && update(() => ({ failure: message, actions: [] })),
    );
    return () => {
      isWanted = false;
    };
  }, [problem, isReady, isIdle, turn, actions.length > 0]);

  const firstOther = actions.findIndex((action) => typeof action === "string");
  // A kept game's position is not known until Python has replayed it.
  const canDrawAhead = turn !== null || moves.length === 0;
  const ahead = canDrawAhead ? actions.slice(0, firstOther < 0 ? undefined : firstOther) : [];
  return {
    state: turn?.state ?? start,
    turn,
    opening,
    moves,
    pending: ahead as Move[],
    count: moves.length + ahead.length,
    won: isIdle && turn.distance === "0",
    hint: wantsHint && isIdle ? turn.hint : null,
    wantsHint,
    refused,
    failure,
    canRedo: undone.length > 0,
    play: (move) => canDrawAhead && act(move),
    undo: () => act("undo"),
    redo: () => act("redo"),
    restart: () => act("restart"),
    showHint: () => update(() => ({ wantsHint: true, refused: null })),
    dismiss: () => update(() => ({ refused: null })),
  };
}
