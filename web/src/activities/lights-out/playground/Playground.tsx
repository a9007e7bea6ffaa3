import { useState } from "preact/hooks";
import { useQuery } from "../../../address";
import { Button } from "../../../design";
import { PlaygroundFrame, useAddress } from "../../../play";
import { useWords } from "../../../text";
import { Board } from "../Board";
import { toggled } from "../cells";
import { type Setup, useLightsGame } from "../game";
import { HandGame } from "../HandGame";
import { AutoSolve } from "./AutoSolve";
import { freshRows, fromQuery, toQuery } from "./address";
import { Settings } from "./Settings";
import { Verdict } from "./Verdict";
import { words } from "./words";
import "./playground.css";

type Mode = "play" | "edit" | "solve";

const USUAL: Setup = { rows: freshRows(5, 5, "on"), goal: "on", torus: false };

export function Playground() {
  const say = useWords(words);
  const [query] = useQuery();
  // Null stands for a link that makes no sense.
  const [start, setStart] = useState(() => fromQuery(query));
  const [mode, setMode] = useState<Mode>("play");
  const game = useLightsGame(start ?? USUAL, { isKept: true });
  const { rows, outlook } = game.state;
  const here = { ...(start ?? USUAL), rows };
  const presses = game.pending.length === 0 ? outlook?.presses : null;
  const canSolve = !game.won && !outlook?.certificate;

  function begin(setup: Setup | null) {
    // A new board that is the same as the start would otherwise keep its moves.
    if (JSON.stringify(setup) === JSON.stringify(start)) game.restart();
    setStart(setup);
    if (mode === "solve") setMode("play");
  }
  useAddress(toQuery(start ?? USUAL), (query) => {
    setStart(fromQuery(query));
    setMode("play");
  });

  const settings = (
    <Settings setup={here} onChange={begin}>
      <Button
        class="wide"
        icon="edit"
        aria-pressed={mode === "edit"}
        onClick={() => setMode(mode === "edit" ? "play" : "edit")}
      >
        {say.edit}
      </Button>
    </Settings>
  );
  return (
    <PlaygroundFrame
      name={say.name}
      isBadLink={!start && game.count === 0}
      settings={settings}
      aside={<Verdict setup={here} outlook={outlook} isEditing={mode === "edit"} />}
    >
      {mode === "edit" ? (
        <>
          <Board
            rows={rows}
            onPress={(cell) => begin({ ...here, rows: toggled(rows, [cell]) })}
            marked={outlook?.certificate}
            torus={here.torus}
            numbered
          />
          <div class="lights-caption">
            <span>{say.howToEdit}</span>
            <Button variant="primary" icon="check" onClick={() => setMode("play")}>
              {say.done}
            </Button>
          </div>
        </>
      ) : mode === "solve" && presses ? (
        <AutoSolve
          setup={here}
          presses={presses}
          onBack={() => setMode("play")}
          onTakeOver={(rows) => begin({ ...here, rows })}
        />
      ) : (
        <HandGame game={game} torus={here.torus} detailed>
          <Button
            variant="primary"
            icon="play"
            aria-disabled={!canSolve}
            onClick={() => canSolve && setMode("solve")}
          >
            {say.solve}
          </Button>
        </HandGame>
      )}
    </PlaygroundFrame>
  );
}
