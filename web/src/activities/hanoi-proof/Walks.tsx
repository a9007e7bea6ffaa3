/** Three ways to show a game: its start, every position at once, and move by move. */

import { useReducedMotion } from "../../design";
import { Scrubber, useScrubber } from "../../play";
import { Awaited, Figure } from "../../proof";
import { useWords } from "../../text";
import { pegIndex, stacksOf, without } from "../hanoi/position";
import { Tower } from "../hanoi/Tower";
import { type Example, useWalk, type Walk } from "./walk";
import { words } from "./words";

export function Start({ discs = "3" }: Record<string, string>) {
  return (
    <div class="hanoi-proof-start">
      <Tower pegs={stacksOf("a".repeat(Number(discs)))} goal={2} />
    </div>
  );
}

export function Film({ discs = "3" }: Record<string, string>) {
  const say = useWords(words);
  return (
    <Figure>
      <Awaited asked={useWalk(Number(discs), "shortest")}>
        {({ positions }) => (
          <div class="hanoi-proof-film hanoi-proof-small">
            {positions.map((position, rank) => (
              <figure key={position}>
                <Tower pegs={stacksOf(position)} />
                <figcaption>{say.afterMove(rank)}</figcaption>
              </figure>
            ))}
          </div>
        )}
      </Awaited>
    </Figure>
  );
}

export function Playback({
  discs,
  example,
  text,
}: {
  discs: number;
  example: Example;
  text?: string;
}) {
  return (
    <Awaited asked={useWalk(discs, example, text)}>{(walk) => <Player walk={walk} />}</Awaited>
  );
}

/** An illegal move comes last, and is shown hanging over its peg. */
function Player({ walk: { positions, refused, fault } }: { walk: Walk }) {
  const legal = positions.length - 1;
  const scrubbing = useScrubber(BigInt(refused ? legal + 1 : legal), !useReducedMotion());
  const step = Number(scrubbing.step);
  const pegs = stacksOf(positions[Math.min(step, legal)] ?? "");
  const drop =
    refused && step > legal
      ? { disc: pegs[pegIndex(refused[0])]?.at(-1) ?? null, peg: pegIndex(refused[1]) }
      : null;
  return (
    <>
      <Tower pegs={without(pegs, drop?.disc)} refused={drop} goal={2} />
      <Scrubber scrubbing={scrubbing} />
      {refused && <p role="status">{drop && fault}</p>}
    </>
  );
}
