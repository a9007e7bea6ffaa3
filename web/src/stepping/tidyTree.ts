import { hierarchy, tree } from "d3-hierarchy";

const GAP = 12;

export interface Place<Item> {
  item: Item;
  /** Of its middle, in pixels. */
  x: number;
  level: number;
  parent?: Place<Item>;
}

/** Lays a tree out from the top down, as narrow as its nodes' widths allow. */
export function tidyTree<Item>(
  root: Item,
  childrenOf: (item: Item) => Item[],
  widthOf: (item: Item) => number,
): { places: Place<Item>[]; width: number; depth: number } {
  // Wrapped, since the library takes no empty item.
  const wrap = (item: Item) => ({ item, width: widthOf(item) });
  const layOut = tree<ReturnType<typeof wrap>>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.data.width + b.data.width) / 2 + GAP);
  const top = layOut(hierarchy(wrap(root), ({ item }) => childrenOf(item).map(wrap)));
  const nodes = top.descendants();
  const left = Math.min(...nodes.map(({ x, data }) => x - data.width / 2));
  const right = Math.max(...nodes.map(({ x, data }) => x + data.width / 2));

  const places = new Map<unknown, Place<Item>>();
  for (const node of nodes) {
    const parent = places.get(node.parent);
    places.set(node, { item: node.data.item, x: node.x - left, level: node.depth, parent });
  }
  return { places: [...places.values()], width: right - left, depth: top.height };
}
