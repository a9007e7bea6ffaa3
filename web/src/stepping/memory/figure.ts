/** What is drawn for a value. Each object is drawn once; any other mention of it is an arrow. */

export interface Cell {
  /** Empty if it only holds arrows. */
  text: string;
  /** The objects that it points at. */
  targets: number[];
  changed: boolean;
}

/** One place of a list, a dict, a stack or an instance. */
export interface Slot {
  /** Its index, key or field name. */
  label: string;
  cell: Cell;
  /** The variables that index it. */
  pointers: string[];
  /** What the cell points at, if that is drawn here. */
  figure?: Figure;
}

/** So many slots, rows or nodes that are folded away. */
export type Gap = number;

interface Drawn {
  /** undefined for a string. */
  object?: number;
  type: string;
  /** The variables that index it, and fall outside it. */
  outside?: string[];
}

export interface Row extends Drawn {
  shape: "row";
  slots: (Slot | Gap)[];
}

export interface Column extends Drawn {
  shape: "column";
  slots: (Slot | Gap)[];
}

export interface Stack extends Drawn {
  shape: "stack";
  /** The list that holds its items. */
  list: number;
  /** From the top down. */
  slots: (Slot | Gap)[];
}

export interface Grid extends Drawn {
  shape: "grid";
  columns: ({ label: string; pointers: string[] } | Gap)[];
  rows: (
    | { object: number; label: string; pointers: string[]; cells: (Cell | undefined)[] }
    | Gap
  )[];
}

export interface Node {
  object: number;
  type: string;
  slots: Slot[];
  /** null keeps the place of a missing left or right child. */
  children: (Node | null)[];
}

export interface Linked extends Drawn {
  shape: "chain" | "tree";
  root: Node;
  /** The other objects that its nodes hold. */
  beside: Figure[];
}

export type Figure = Row | Column | Stack | Grid | Linked;

export const isGap = (item: unknown): item is Gap => typeof item === "number";

/** The indices to show, out of `size`: both ends and those around each focus, with gaps between. */
export function folded(size: number, known: number, most: number, foci: number[]) {
  const kept = new Set<number>();
  const keep = (from: number, to: number) => {
    for (let index = Math.max(from, 0); index < Math.min(to, known); index++) kept.add(index);
  };
  keep(0, known <= most ? known : Math.floor(most / 2));
  keep(size - 2, size);
  for (const focus of foci.slice(0, most / 2)) keep(focus - 1, focus + 2);

  const items: ({ index: number } | Gap)[] = [];
  let next = 0;
  for (const index of [...kept].sort((a, b) => a - b)) {
    if (index === next + 1) items.push({ index: next });
    else if (index > next) items.push(index - next);
    items.push({ index });
    next = index + 1;
  }
  return size > next ? [...items, size - next] : items;
}
