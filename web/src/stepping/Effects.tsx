import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProgramScreen } from "../canvas";
import { useWords } from "../text";
import { Pane } from "./Pane";
import { words } from "./words";

const MOST_CHARACTERS = 4000;
const MOST_LINES = 60;

/** The end of what had been printed, with the last step's share marked. */
export function Printed({ output, from, to }: { output: string; from: number; to: number }) {
  const say = useWords(words);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, scroller.current.scrollHeight), [to]);
  const lines = output.slice(Math.max(0, to - MOST_CHARACTERS), to).split("\n");
  const start = to - lines.slice(-MOST_LINES).join("\n").length;
  const fresh = Math.max(from, start);
  return (
    <Pane title={say.output} class="stepping-output" scroller={scroller}>
      <pre>
        {start > 0 && "…\n"}
        {output.slice(start, fresh)}
        <mark>{output.slice(fresh, to)}</mark>
      </pre>
    </Pane>
  );
}

export function Drawing({ screen, version }: { screen: ProgramScreen; version: number }) {
  const say = useWords(words);
  const picture = version ? screen.pictureAt(version) : null;
  return (
    <Pane title={say.drawing} class="stepping-picture">
      {picture ? <canvas ref={picture.showOn} /> : <p class="stepping-note">{say.noDrawing}</p>}
    </Pane>
  );
}
