import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../../design";
import { Scrubber, useScrubber } from "../../../play";
import { ask } from "../../../runtime";
import { useWords } from "../../../text";
import { Board } from "../Board";
import { cellsOf, type Rows, toggled } from "../cells";
import type { Setup } from "../game";
import { words } from "./words";

interface Props {
  setup: Setup;
  presses: Rows;
  onBack: () => void;
  /** Go on by hand from the position on show. */
  onTakeOver: (rows: Rows) => void;
}

/** Plays a solution in reading order. The presses still to come are ringed. */
export function AutoSolve({ setup: { rows, torus }, presses, onBack, onTakeOver }: Props) {
  const say = useWords(words);
  const cells = useMemo(() => cellsOf(presses), [presses]);
  const scrubbing = useScrubber(BigInt(cells.length), true);
  const count = Number(scrubbing.step);
  const [shown, setShown] = useState({ count: 0, rows });

  // One question at a time, so that dragging the slider leaves no queue behind it.
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    if (isAsking || shown.count === count) return;
    setAsking(true);
    ask<Rows>("lights_out.after", { board: rows, presses, torus, count }).then((rows) => {
      setShown({ count, rows });
      setAsking(false);
    }, onBack);
  }, [isAsking, count, shown]);

  return (
    <>
      <Board
        rows={shown.rows}
        presses={toggled(presses, cells.slice(0, shown.count))}
        hint={cells[shown.count]}
        torus={torus}
        numbered
      />
      <Scrubber scrubbing={scrubbing} />
      <div class="lights-caption">
        <span>{shown.count < cells.length ? say.anyOrder : say.reached}</span>
        <Button small onClick={onBack}>
          {say.back}
        </Button>
        <Button small onClick={() => onTakeOver(shown.rows)}>
          {say.takeOver}
        </Button>
      </div>
    </>
  );
}
