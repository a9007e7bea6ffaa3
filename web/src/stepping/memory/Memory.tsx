import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../design";
import { useWords } from "../../text";
import { Pane } from "../Pane";
import { words } from "../words";
import { arrowsIn } from "./arrows";
import { CellView, FigureView } from "./Figures";
import { type Gap, isGap } from "./figure";
import { readAloud } from "./reading";
import type { Sheet, Unfolding, Variable } from "./sheets";
import "./memory.css";

const UNFOLDING = 10;

interface Props {
  sheets: (Sheet | Gap)[];
  names: Map<number, string>;
  unfolding: Unfolding;
  onUnfold(unfolding: Unfolding): void;
}

/** Each frame's variables, with their values drawn as on the board. */
export function Memory({ sheets, names, unfolding, onUnfold }: Props) {
  const say = useWords(words);
  const board = useRef<HTMLDivElement>(null);

  function drawArrows() {
    if (!board.current) return;
    for (const [name, path] of Object.entries(arrowsIn(board.current)))
      board.current.querySelector(`path.${name}`)?.setAttribute("d", path);
  }

  useLayoutEffect(() => {
    drawArrows();
    const news = board.current?.querySelector(".memory-figure .changed, .memory-running .changed");
    (news ?? board.current?.querySelector(".memory-running h4"))?.scrollIntoView({
      block: "nearest",
    });
  }, [sheets]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(drawArrows);
    if (board.current) observer.observe(board.current);
    return () => observer.disconnect();
  }, []);

  function show(variable: Variable, _: number, neighbours: Variable[]) {
    const { key, label, cell, figure, old, hasFolded } = variable;
    const scale = unfolding.scales[key] ?? 1;
    const rescale = (to: number) =>
      onUnfold({ ...unfolding, scales: { ...unfolding.scales, [key]: to } });
    // Under the figure that it shares, a variable needs only a short arrow.
    const isAlias = cell.targets.length > 0 && neighbours.some((other) => other.figure);
    const isWide = figure || isAlias || hasFolded || scale > 1;
    const canGrow = hasFolded && scale < UNFOLDING ** 2;
    return (
      <div key={key} class={isWide ? "memory-variable wide" : "memory-variable"}>
        <dt>{label}</dt>
        <dd>
          <span class="visually-hidden">{readAloud(variable, names, say)}</span>
          <div class="memory-value" aria-hidden="true">
            {!(figure && cell.text) && <CellView cell={cell} />}
            {old && <s>{old}</s>}
            {figure && <FigureView figure={figure} />}
          </div>
          {(canGrow || scale > 1) && (
            <Button
              small
              variant="quiet"
              icon={canGrow ? "plus" : "minus"}
              onClick={() => rescale(canGrow ? scale * UNFOLDING : 1)}
            >
              {canGrow ? say.unfold : say.fold} <span class="visually-hidden">{label}</span>
            </Button>
          )}
        </dd>
      </div>
    );
  }

  return (
    <Pane title={say.memory} class="stepping-memory">
      <div ref={board} class="memory">
        {sheets.map((sheet) =>
          isGap(sheet) ? (
            <Button small variant="quiet" onClick={() => onUnfold({ ...unfolding, frames: true })}>
              {say.moreCalls(sheet)}
            </Button>
          ) : (
            <div
              key={sheet.number}
              class={sheet === sheets.at(-1) ? "memory-running" : "memory-waiting"}
            >
              <h4 class={sheet.number === 0 ? "memory-globals" : ""}>{sheet.title}</h4>
              {sheet.variables.length > 0 ? (
                <dl>{sheet.variables.map(show)}</dl>
              ) : (
                <p>{say.noVariable}</p>
              )}
            </div>
          ),
        )}
        <svg class="memory-arrows" aria-hidden="true">
          <path class="faint" />
          <path class="strong" />
        </svg>
      </div>
    </Pane>
  );
}
