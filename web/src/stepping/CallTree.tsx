import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useWords } from "../text";
import { Pane } from "./Pane";
import { type Branch, branchAround, branchesOf, visiblePart } from "./recursion";
import { tidyTree } from "./tidyTree";
import { type Timeline, titleOf } from "./timeline";
import { words } from "./words";

/** In pixels, to match `stepping.css`. */
const NODE = { letter: 7.3, padding: 14, height: 36, row: 52 };
const LONG_TITLE = 16;

interface Props {
  timeline: Timeline;
  position: number;
  onSeek(position: number): void;
}

/** The recursive calls begun so far, each with its result once it has one. */
export function CallTree({ timeline, position, onSeek }: Props) {
  const say = useWords(words);
  const branches = useMemo(() => branchesOf(timeline.calls), [timeline]);
  const roots = useMemo(() => [...branches.values()].filter(({ parent }) => !parent), [branches]);
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [frame, node] = [scroller.current, scroller.current?.querySelector("[tabindex='0']")];
    if (!frame || !(node instanceof HTMLElement) || !node.offsetParent) return;
    const top = node.offsetTop + NODE.row + NODE.height - frame.clientHeight;
    frame.scrollTo(
      (node.offsetParent as HTMLElement).offsetLeft + node.offsetLeft - frame.clientWidth / 2,
      top,
    );
  }, [position]);
  if (roots.length === 0) return null;

  const hasBegun = ({ call }: Branch) => call.firstStep <= position;
  const current = branchAround(branches, timeline.steps[position]?.call);
  const path: Branch[] = [];
  for (let branch = current; branch; branch = branch.parent) path.push(branch);
  path.reverse();
  const root = path[0] ?? roots.findLast(hasBegun) ?? (roots[0] as Branch);
  const { top, childrenOf } = visiblePart(current ? path : [root]);

  // Below the root, a long name is only worth its room if it changes.
  const isLong = titleOf(root.call).length > LONG_TITLE;
  const labelOf = ({ call, parent }: Branch) =>
    isLong && call.scope === parent?.call.scope ? `(${call.arguments})` : titleOf(call);
  const widthOf = (branch: Branch) =>
    NODE.padding +
    NODE.letter * Math.max(labelOf(branch).length, 2 + (branch.call.result?.text.length ?? 0));
  const { places, width, depth } = tidyTree(top, childrenOf, widthOf);
  const begun = places.filter(({ item }) => hasBegun(item));
  const height = depth * NODE.row + NODE.height;

  return (
    <Pane title={say.tree} class="stepping-calls" scroller={scroller}>
      {places.length < root.size && <p class="stepping-note">{say.treeFolded(root.size)}</p>}
      <div class="calls" style={{ width: `${width}px`, height: `${height}px` }}>
        <svg width={width} height={height} aria-hidden="true">
          {begun.map(({ item, x, level, parent }) => (
            <path
              class={path.includes(item) ? "open" : ""}
              d={
                parent &&
                `M${parent.x} ${parent.level * NODE.row + NODE.height}L${x} ${level * NODE.row}`
              }
            />
          ))}
        </svg>
        {begun.map(({ item, x, level }) => {
          const { call } = item;
          const result = call.result && call.result.step <= position ? call.result.text : null;
          return (
            <button
              key={call.firstStep}
              type="button"
              class={path.includes(item) ? "open" : ""}
              style={{ left: `${x}px`, top: `${level * NODE.row}px`, width: `${widthOf(item)}px` }}
              title={titleOf(call)}
              aria-label={result ? `${titleOf(call)} ${say.return} ${result}` : titleOf(call)}
              aria-current={item === current}
              tabIndex={item === (current ?? top) ? 0 : -1}
              onClick={() => onSeek(call.firstStep)}
            >
              <span>{labelOf(item)}</span>
              <b>{result && `→ ${result}`}</b>
            </button>
          );
        })}
      </div>
    </Pane>
  );
}
