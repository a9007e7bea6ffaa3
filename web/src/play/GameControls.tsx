import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../design";
import { useWords } from "../text";
import { historyKey } from "./historyKey";
import type { Game } from "./useGame";
import { words } from "./words";
import "./play.css";

interface Props<State, Move> {
  game: Game<State, Move>;
  showMinimum?: boolean;
  showDistance?: boolean;
  /** False where the shortest known solution is not proven minimal. */
  proven?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The move count against the minimum; undo, redo, hint and restart. */
export function GameControls<State, Move>(props: Props<State, Move>) {
  const { game, showMinimum = true, showDistance, proven = true, children } = props;
  const say = useWords(words);
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const action = historyKey(event);
      // A playground has one game. Elsewhere, the key goes to the game that has the focus.
      const around = controls.current?.parentElement;
      if (action && (around?.closest(".playground") || around?.contains(event.target as Node))) {
        event.preventDefault();
        game[action]();
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const score = (label: string, digits: string | null | undefined) => (
    <div>
      <dt>{label}</dt>
      <dd title={digits ?? undefined}>{digits ? say.number(BigInt(digits)) : "–"}</dd>
    </div>
  );
  // A `disabled` button would drop the keyboard's focus as the last move is undone.
  return (
    <div ref={controls} class="play-controls screen-only">
      <dl class="play-scores">
        {score(say.played, String(game.count))}
        {showMinimum && score(proven ? say.minimum : say.bestKnown, game.opening?.distance)}
        {showDistance && score(say.left, game.turn?.distance)}
      </dl>
      <div class="play-buttons">
        <Button icon="undo" label={say.undo} aria-disabled={!game.count} onClick={game.undo} />
        <Button icon="redo" label={say.redo} aria-disabled={!game.canRedo} onClick={game.redo} />
        <Button
          icon="reset"
          label={say.restart}
          aria-disabled={!game.count}
          onClick={game.restart}
        />
        <Button icon="hint" aria-disabled={game.won} onClick={game.showHint}>
          {say.hint}
        </Button>
        {children}
      </div>
    </div>
  );
}
