import type { ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { GameControls, GameStatus, useGame } from "../../play";
import { GameTower } from "./GameTower";
import type { Move, Position } from "./position";
import { useHanoiWords, Wording } from "./words";
import "./figures.css";

interface Props {
  discs: number;
  /** Hears the legal moves played so far. */
  onChange?: (game: { moves: Move[]; won: boolean }) => void;
  /** False where the student is to discover the minimum. */
  showMinimum?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The classic game, from `a` to `c`. */
export function HandGame({ discs, onChange, showMinimum, children }: Props) {
  const say = useHanoiWords();
  const setup = { goal: "c".repeat(discs), wording: useContext(Wording) };
  const game = useGame<Position, Move>("hanoi", "a".repeat(discs), setup);
  const { moves, won } = game;
  useEffect(() => onChange?.({ moves, won }), [moves.join(), won, discs]);

  return (
    <div class="hanoi-game">
      <GameTower game={game} pegs={3} goal={2} />
      <GameStatus
        game={game}
        idle={say.howToPlay}
        describeHint={(move) => say.hint(...move)}
        showMinimum={showMinimum}
      />
      <GameControls game={game} showMinimum={showMinimum}>
        {children}
      </GameControls>
    </div>
  );
}
