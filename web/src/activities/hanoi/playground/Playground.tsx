import { useState } from "preact/hooks";
import { useQuery } from "../../../address";
import { Button } from "../../../design";
import { GameControls, GameStatus, PlaygroundFrame, useAddress, useGame } from "../../../play";
import { useWords } from "../../../text";
import { GameTower } from "../GameTower";
import { type Move, type Position, stacksOf, towerPeg } from "../position";
import { Tower } from "../Tower";
import { useHanoiWords } from "../words";
import { PositionEditor } from "./PositionEditor";
import { fromQuery, type HanoiTurn, type Problem, toQuery, towerToTower } from "./problem";
import { Settings } from "./Settings";
import { SolutionPlayer } from "./SolutionPlayer";
import { words } from "./words";
import "./playground.css";

type Mode = "play" | "solve" | "start" | "goal";

export function Playground() {
  const say = useWords(words);
  const sayOfTower = useHanoiWords();
  const [query] = useQuery();
  // Null stands for a link that makes no sense.
  const [chosen, setChosen] = useState(() => fromQuery(query));
  const [mode, setMode] = useState<Mode>("play");
  const problem = chosen ?? towerToTower();
  const { start, ...setup } = problem;
  const game = useGame<Position, Move, HanoiTurn>("hanoi", start, setup, { isKept: true });
  const here: Problem = { ...setup, start: game.state };
  // What the editor shows. Python is only asked about it once it is done.
  const [edited, setEdited] = useState<Problem | null>(null);
  const shown = edited ?? problem;

  function begin(problem: Problem | null, mode: Mode = "play") {
    setChosen(problem);
    setEdited(null);
    setMode(mode);
  }
  useAddress(toQuery(shown), (query) => begin(fromQuery(query)));

  const proven = game.opening?.proven || !game.opening?.distance;
  return (
    <PlaygroundFrame
      name={say.name}
      isBadLink={!chosen && game.count === 0}
      settings={<Settings problem={shown} onChange={begin} onEdit={(end) => begin(shown, end)} />}
      aside={
        <figure class="card hanoi-goal">
          <figcaption>{say.goal}</figcaption>
          <Tower pegs={stacksOf(shown.goal, shown.pegs)} />
        </figure>
      }
    >
      {mode === "play" && (
        <>
          <GameTower game={game} pegs={setup.pegs} goal={towerPeg(setup.goal)} />
          <GameStatus
            game={game}
            proven={proven}
            idle={game.won ? say.alreadyThere : sayOfTower.howToPlay}
            describeHint={(move) =>
              `${sayOfTower.hint(...move)} ${game.turn?.proven ? "" : say.unproven}`
            }
          />
          <GameControls game={game} proven={proven} showDistance>
            <Button variant="primary" icon="play" onClick={() => setMode("solve")}>
              {say.solve}
            </Button>
          </GameControls>
        </>
      )}
      {mode === "solve" && (
        <SolutionPlayer
          key={game.state}
          problem={here}
          turn={game.pending.length === 0 ? game.turn : null}
          failure={game.failure}
          onBack={() => setMode("play")}
          onTakeOver={(start) => begin({ ...here, start })}
        />
      )}
      {(mode === "start" || mode === "goal") && (
        <PositionEditor
          key={mode}
          name={say[mode]}
          position={shown[mode]}
          pegs={setup.pegs}
          onChange={(position) => setEdited({ ...problem, [mode]: position })}
          onCancel={() => begin(problem)}
          onDone={() => begin(shown)}
        />
      )}
    </PlaygroundFrame>
  );
}
