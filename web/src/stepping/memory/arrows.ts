/** Joins each dot to its object, wherever the browser has put them. */

interface Point {
  x: number;
  y: number;
}

const HEAD = 7;

/**
 * The arrows that start in the running frame or inside an object, and the others, as two paths.
 * It also marks what the running frame points at.
 */
export function arrowsIn(board: HTMLElement): { strong: string; faint: string } {
  const origin = board.getBoundingClientRect();
  const boxOf = (element: Element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return new DOMRect(left - origin.left, top - origin.top, width, height);
  };
  const objects = new Map<string, HTMLElement>();
  for (const element of board.querySelectorAll<HTMLElement>("[data-object]")) {
    delete element.dataset.pointed;
    for (const number of element.dataset.object?.split(" ") ?? []) objects.set(number, element);
  }

  const pointed: (HTMLElement | undefined)[] = [];
  const paths = { strong: "", faint: "" };
  for (const dot of board.querySelectorAll<HTMLElement>("[data-targets]")) {
    const { left, top, width, height } = boxOf(dot);
    const from = { x: left + width / 2, y: top + height / 2 };
    const isVariable = !dot.closest(".memory-figure");
    const isFaint = isVariable && dot.closest(".memory-waiting");
    if (!isFaint && isVariable) pointed.push(objects.get(dot.dataset.targets ?? ""));
    for (const number of dot.dataset.targets?.split(" ") ?? []) {
      const target = objects.get(number);
      if (!target) continue;
      const isNode = target.classList.contains("memory-node");
      const route = isNode ? toNode : toLeftSide;
      paths[isFaint ? "faint" : "strong"] += route(from, boxOf(target), dot);
    }
  }
  for (const target of pointed) target?.toggleAttribute("data-pointed", true);
  return paths;
}

function toLeftSide(from: Point, box: DOMRect): string {
  const isLevel = from.y > box.top + 4 && from.y < box.bottom - 4;
  if (box.left < from.x + HEAD && !isLevel) return toTopOrBottom(from, box);
  const y = isLevel ? from.y : from.y < box.top ? box.top + 9 : box.bottom - 9;
  const to = { x: box.left - 1, y: box.height < 20 ? box.top + box.height / 2 : y };
  const bend = Math.max((to.x - from.x) * 0.6, 16);
  return curve(from, { x: from.x + bend, y: from.y }, { x: to.x - bend, y: to.y }, to);
}

/** To a corner, which leaves a list's first index and its pointer in sight. */
function toTopOrBottom(from: Point, box: DOMRect, x = box.left + 3): string {
  const way = from.y < box.top ? 1 : -1;
  const to = { x, y: (way > 0 ? box.top : box.bottom) - way };
  const reach = Math.max(Math.abs(to.y - from.y) / 2, 24) * way;
  return curve(from, { x: from.x, y: from.y + reach }, { x, y: to.y - reach }, to);
}

function toNode(from: Point, box: DOMRect, dot: HTMLElement): string {
  const middle = box.left + box.width / 2;
  const source = dot.closest(".memory-node");
  if (from.y < box.top && source?.closest(".memory-tree")) {
    return curve(from, from, from, { x: middle, y: box.top - 1 });
  }
  if (from.y < box.top || from.y > box.bottom) return toTopOrBottom(from, box, middle);
  const gap = box.left - from.x;
  if (gap > 0 && (!source || gap < source.clientWidth + 40)) return toLeftSide(from, box);
  // Backwards, or past other nodes: it goes under them.
  const y = box.bottom + 26;
  return curve(from, { x: from.x, y }, { x: middle, y }, { x: middle, y: box.bottom + 1 });
}

function curve(from: Point, first: Point, second: Point, to: Point): string {
  const angle = Math.atan2(to.y - second.y, to.x - second.x);
  const barb = (turn: number) =>
    at({ x: to.x - HEAD * Math.cos(angle + turn), y: to.y - HEAD * Math.sin(angle + turn) });
  return `M${at(from)}C${at(first)} ${at(second)} ${at(to)}M${barb(0.45)}L${at(to)}L${barb(-0.45)}`;
}

const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
