import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../design";
import { Figure, NumberField } from "../../proof";
import { useWords } from "../../text";
import { HandGame } from "../hanoi/HandGame";
import { usePlayedMoves, useTypedMoves } from "./walk";
import { words } from "./words";

const MOST_DISCS = 6;

/** The game that the conjecture starts from. It keeps the minimum to itself. */
export function Game() {
  const say = useWords(words);
  const [discs, setDiscs] = useState(1);
  const field = (
    <NumberField label={say.discs} value={discs} least={1} most={MOST_DISCS} onChange={setDiscs} />
  );
  return (
    <div class="hanoi-proof-card card screen-only">
      <Figure controls={field}>
        <RecordedGame key={discs} discs={discs} />
      </Figure>
    </div>
  );
}

/** Lets the student give a solution of their own, by playing it or by writing it. */
export function OwnGame({ discs }: { discs: number }) {
  const say = useWords(words);
  const [text, setText] = useTypedMoves(discs);
  const [played, setPlayed] = usePlayedMoves(discs);
  // It opens under a figure, which often reaches the foot of the screen.
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    root.current?.querySelector(".tower")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={root} class="hanoi-proof-own screen-only">
      <RecordedGame key={discs} discs={discs} />
      <label>
        {say.orWrite}
        <textarea
          rows={2}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => {
            setText(event.currentTarget.value);
            setPlayed("");
          }}
        />
      </label>
      {played && text.trim() && (
        <Button small onClick={() => setPlayed("")}>
          {say.backToWritten}
        </Button>
      )}
    </div>
  );
}

function RecordedGame({ discs }: { discs: number }) {
  const [, setText] = usePlayedMoves(discs);
  return (
    <HandGame
      discs={discs}
      showMinimum={false}
      onChange={({ moves }) => {
        // A game that has not begun must not erase the previous one.
        if (moves.length > 0) setText(moves.map((move) => move.join(" ")).join("\n"));
      }}
    />
  );
}
