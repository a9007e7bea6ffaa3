/** Joins each dot to its object, wherever the browser has put them. */

interface Point {
  x: number;
  y: number;
}

const HEAD = 7;

/** The arrows that start in the running frame or inside an object, and the others, as two paths. */
export function arrowsIn(board: HTMLElement): { strong: string; faint: string } {
  const origin = board.getBoundingClientRect();
  const boxOf = (element: Element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return new DOMRect(left - origin.left, top - origin.top, width, height);
  };
  const objects = new Map<string, HTMLElement>();
  for (const element of board.querySelectorAll<HTMLElement>("[data-object]")) {
    for (const number of element.dataset.object?.split(" ") ?? []) objects.set(number, element);
  }

  const paths = { strong: "", faint: "" };
  for (const dot of board.querySelectorAll<HTMLElement>("[data-targets]")) {
    const { left, top, width, height } = boxOf(dot);
    const from = { x: left + width / 2, y: top + height / 2 };
    const isFaint = dot.closest(".memory-waiting") && !dot.closest(".memory-figure");
    for (const number of dot.dataset.targets?.split(" ") ?? []) {
      const target = objects.get(number);
      if (!target) continue;
      const isNode = target.classList.contains("memory-node");
      const route = isNode ? toNode : toLeftSide;
      paths[isFaint ? "faint" : "strong"] += route(from, boxOf(target), dot);
    }
  }
  return paths;
}

function toLeftSide(from: Point, box: DOMRect): string {
  const isLevel = from.y > box.top + 4 && from.y < box.bottom - 4;
  const y = isLevel ? from.y : from.y < box.top ? box.top + 9 : box.bottom - 9;
  const to = { x: box.left - 1, y: box.height < 20 ? box.top + box.height / 2 : y };
  const bend = to.x > from.x ? Math.max((to.x - from.x) * 0.6, 16) : 36;
  return curve(from, { x: from.x + bend, y: from.y }, { x: to.x - bend, y: to.y }, to);
}

function toNode(from: Point, box: DOMRect, dot: HTMLElement): string {
  const middle = box.left + box.width / 2;
  const isInTree = dot.closest(".memory-tree");
  if (from.y < box.top) {
    if (!dot.closest(".memory-node") && from.y > box.top - 30) return toLeftSide(from, box);
    const to = { x: middle, y: box.top - 1 };
    if (isInTree) return curve(from, from, from, to);
    return curve(from, { x: from.x, y: to.y - 6 }, { x: to.x, y: to.y - 30 }, to);
  }
  const start = dot.closest(".memory-node")?.getBoundingClientRect();
  const isNext = box.left > from.x && (!start || box.left - from.x < start.width + 40);
  if (from.y < box.bottom && isNext) return toLeftSide(from, box);
  // Backwards, or from below: it passes under the nodes.
  const to = { x: middle, y: box.bottom + 1 };
  const low = Math.max(from.y, box.bottom + 26);
  return curve(
    from,
    { x: from.y > box.bottom ? (from.x + to.x) / 2 : from.x, y: low },
    { x: to.x, y: low },
    to,
  );
}

function curve(from: Point, first: Point, second: Point, to: Point): string {
  const angle = Math.atan2(to.y - second.y, to.x - second.x);
  const barb = (turn: number) =>
    at({ x: to.x - HEAD * Math.cos(angle + turn), y: to.y - HEAD * Math.sin(angle + turn) });
  return `M${at(from)}C${at(first)} ${at(second)} ${at(to)}M${barb(0.45)}L${at(to)}L${barb(-0.45)}`;
}

const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
