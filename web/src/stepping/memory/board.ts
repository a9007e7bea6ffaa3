import type { Changes } from "../changes";
import { type HeapObject, type Machine, pairsOf } from "../machine";
import type { Value } from "../recording";
import { fieldName, written } from "../writing";
import {
  type Cell,
  type Figure,
  folded,
  type Gap,
  type Grid,
  isGap,
  type Linked,
  type Node,
  type Slot,
} from "./figure";
import type { Habits } from "./habits";
import { type Pointer, pointersOf } from "./pointers";

/** How much shows before a value is unfolded. */
const MOST = { items: 20, rows: 10, nodes: 31, cells: 150, text: 40 };
const DEEPEST = 12;

const STACK_NAMES = /pile|stack/i;

/** Chooses a figure for each object, in the order in which the variables lead to them. */
export class Board {
  /** For each object that is drawn, an expression that gives it, such as `grille[0]`. */
  readonly names = new Map<number, string>();
  /** Whether the last variable's figure left something out. */
  hasFolded = false;
  private readonly pointers: Map<number | string, Pointer[]>;
  private readonly indexedTexts = new Set<string>();
  private scale = 1;
  private cellsLeft = 0;

  constructor(
    private readonly machine: Machine,
    private readonly habits: Habits,
    private readonly changes: Changes,
  ) {
    this.pointers = pointersOf(machine);
  }

  /** `scale` multiplies the limits. */
  variable(name: string, value: Value, changed: boolean, scale: number, isRunning: boolean): Slot {
    this.hasFolded = false;
    this.scale = scale;
    this.cellsLeft = MOST.cells * scale;
    const slot = this.slot(name, value, changed, name, 0);
    if (typeof value === "string" && isRunning) slot.figure = this.characters(value);
    return slot;
  }

  private slot(label: string, value: Value, changed: boolean, name: string, depth: number): Slot {
    const cell = this.cell(value, changed, depth > 0);
    const object = cell.targets.length ? this.machine.objectOf(value) : undefined;
    if (!object || this.names.has(object.number)) return { label, cell, pointers: [] };
    if (this.cellsLeft <= 0 || depth > DEEPEST) {
      this.hasFolded = true;
      const text = written(this.machine, value, MOST.text / 2);
      return { label, cell: { text, targets: [], changed }, pointers: [] };
    }
    return { label, cell, pointers: [], figure: this.figure(object, name, depth + 1) };
  }

  private cell(value: Value, changed: boolean, isInside = true): Cell {
    this.cellsLeft--;
    const object = this.machine.objectOf(value);
    if (object && !(isInside && this.isPlain(value)))
      return { text: "", targets: [object.number], changed };
    const room = MOST.text * this.scale;
    this.hasFolded ||= typeof value === "string" && value.length > room;
    return { text: written(this.machine, value, room), targets: [], changed };
  }

  /** A pair of coordinates reads best in its cell, and sharing it has no effect. */
  private isPlain(value: Value): boolean {
    const object = this.machine.objectOf(value);
    if (!object) return true;
    return object.kind === "tuple" && object.size <= 4 && !object.parts.some(Array.isArray);
  }

  private figure(object: HeapObject, name: string, depth: number): Figure {
    this.names.set(object.number, name);
    const drawn = { object: object.number, type: object.type };
    if (object.kind === "instance") {
      if (this.habits.linksOf(object.type).length) return this.linked(object, depth);
      if (STACK_NAMES.test(object.type)) {
        const stack = this.stack(object, name, depth);
        if (stack) return stack;
      }
    }
    if (object.kind === "instance" || object.kind === "dict")
      return { ...drawn, shape: "column", slots: this.entries(object, name, depth) };
    const isFlat = object.parts.every((part) => this.isPlain(part));
    const grid = isFlat ? undefined : this.grid(object, name);
    const slots = grid ? [] : this.items(object, name, depth, isFlat ? MOST.items : MOST.rows);
    const outside = outsiders(this.pointers.get(object.number), object.size);
    return grid ?? { ...drawn, shape: isFlat ? "row" : "column", slots, outside };
  }

  private items(object: HeapObject, name: string, depth: number, most: number): (Slot | Gap)[] {
    const { number, kind, parts, size } = object;
    const [pointers, changed] = [this.pointers.get(number), this.changes.parts.get(number)];
    const foci = [...positions(pointers, size), ...(changed ?? [])];
    return this.fold(size, parts.length, most, foci).map((item) => {
      if (isGap(item)) return item;
      const { index } = item;
      const [label, isNew] = [kind === "set" ? "" : `${index}`, !!changed?.has(index)];
      const slot = this.slot(label, parts[index] as Value, isNew, `${name}[${label}]`, depth);
      return { ...slot, pointers: namesAt(pointers, index, size) };
    });
  }

  private entries(object: HeapObject, name: string, depth: number): (Slot | Gap)[] {
    const { number, kind, parts, size } = object;
    const changed = this.changes.parts.get(number);
    const foci = [...(changed ?? [])].map((at) => at >> 1);
    const most = kind === "dict" ? MOST.rows : MOST.items;
    return this.fold(size / 2, parts.length / 2, most, foci).map((item) => {
      if (isGap(item)) return item;
      const at = 2 * item.index + 1;
      const key = parts[at - 1] as Value;
      const label = kind === "dict" ? written(this.machine, key, MOST.text) : fieldName(key);
      const path = kind === "dict" ? `${name}[${label}]` : `${name}.${label}`;
      return this.slot(label, parts[at] as Value, !!changed?.has(at), path, depth);
    });
  }

  /** Only if each row is a list of its own: otherwise, the sharing is what there is to see. */
  private grid(object: HeapObject, name: string): Grid | undefined {
    const rows = object.parts.map((part) => this.machine.objectOf(part));
    const isRow = (row?: HeapObject): row is HeapObject =>
      (row?.kind === "list" || row?.kind === "tuple") && !this.names.has(row.number);
    if (object.kind === "set" || !rows.every(isRow) || new Set(rows).size < rows.length) return;
    const width = Math.max(...rows.map((row) => row.size));
    const vertical = this.pointers.get(object.number);
    const across = rows.flatMap((row) => this.pointers.get(row.number) ?? []);
    const changedIn = (row: HeapObject) => this.changes.parts.get(row.number);
    const replaced = [...(this.changes.parts.get(object.number) ?? [])];
    const touched = [...rows.keys()].filter((index) => changedIn(rows[index] as HeapObject));
    const rowFoci = [...positions(vertical, object.size), ...replaced, ...touched];
    const shownRows = this.fold(object.size, rows.length, MOST.rows, rowFoci);
    const visible = shownRows.flatMap((item) => (isGap(item) ? [] : (rows[item.index] ?? [])));
    if (!visible.every((row) => row.parts.every((part) => this.isPlain(part)))) return;

    const foci = [
      ...positions(across, width),
      ...visible.flatMap((r) => [...(changedIn(r) ?? [])]),
    ];
    const known = Math.max(...rows.map((row) => row.parts.length));
    const columns = this.fold(width, known, MOST.rows, foci);
    return {
      shape: "grid",
      object: object.number,
      type: object.type,
      outside: [...outsiders(vertical, object.size), ...outsiders(across, width)],
      columns: columns.map((item) =>
        isGap(item)
          ? item
          : { label: `${item.index}`, pointers: namesAt(across, item.index, width) },
      ),
      rows: shownRows.map((item) => {
        if (isGap(item)) return item;
        const row = rows[item.index] as HeapObject;
        this.names.set(row.number, `${name}[${item.index}]`);
        const isNew = (at: number) => replaced.includes(item.index) || !!changedIn(row)?.has(at);
        const cells = columns.map((column) =>
          isGap(column) || column.index >= row.parts.length
            ? undefined
            : this.cell(row.parts[column.index] as Value, isNew(column.index)),
        );
        const pointers = namesAt(vertical, item.index, object.size);
        return { object: row.number, label: `${item.index}`, pointers, cells };
      }),
    };
  }

  /** An instance that is only a list, and whose class is named as a stack. */
  private stack(object: HeapObject, name: string, depth: number): Figure | undefined {
    const [field, ...others] = pairsOf(object);
    const list = this.machine.objectOf(field?.value);
    if (!field || others.length || list?.kind !== "list" || this.names.has(list.number)) return;
    const path = `${name}.${fieldName(field.key)}`;
    this.names.set(list.number, path);
    const slots = this.items(list, path, depth, MOST.rows);
    if (!this.habits.growsAtStart(list)) slots.reverse();
    return { shape: "stack", object: object.number, type: object.type, list: list.number, slots };
  }

  /** Breadth first, so that a large tree loses its leaves and a cycle closes with an arrow. */
  private linked(first: HeapObject, depth: number): Linked {
    const nodeOf = ({ number, type }: HeapObject): Node => ({
      object: number,
      type,
      slots: [],
      children: [],
    });
    const [root, held] = [nodeOf(first), [] as [Slot, Value, string][]];
    const nodes = [root];
    let hasWayBack = false;
    for (const node of nodes) {
      const object = this.machine.objects[node.object] as HeapObject;
      const links = this.habits.linksOf(object.type);
      for (const { key, value, at } of pairsOf(object)) {
        const label = fieldName(key);
        const path = `${this.names.get(node.object)}.${label}`;
        const changed = !!this.changes.parts.get(node.object)?.has(at);
        const slot: Slot = { label, cell: this.cell(value, changed), pointers: [] };
        node.slots.push(slot);
        const next = links.includes(key) ? this.instancesIn(value) : undefined;
        if (!next) {
          if (slot.cell.targets.length) held.push([slot, value, path]);
          continue;
        }
        if (value === null) node.children.push(null);
        else {
          const isList = this.machine.objectOf(value)?.kind !== "instance";
          slot.cell.targets = next.map(({ number }) => number);
          slot.cell.text = next.length ? "" : written(this.machine, value, MOST.text);
          slot.cell.changed ||= isList && this.changes.parts.has((value as [number])[0]);
        }
        for (const [index, target] of next.entries()) {
          if (this.names.has(target.number)) hasWayBack = true;
          else if (nodes.length < MOST.nodes * this.scale) {
            const isOnly = this.machine.objectOf(value) === target;
            this.names.set(target.number, isOnly ? path : `${path}[${index}]`);
            nodes.push(nodeOf(target));
            node.children.push(nodes.at(-1) as Node);
          } else {
            this.hasFolded = true;
            slot.cell.text = "…";
          }
        }
      }
    }
    const beside = held.flatMap(([slot, value, path]) => {
      const { cell, figure } = this.slot("", value, slot.cell.changed, path, depth);
      slot.cell = cell;
      return figure ?? [];
    });
    const isLine = nodes.every(({ children }) => children.filter(Boolean).length <= 1);
    const hasOneWay = hasWayBack || this.habits.linksOf(first.type).length === 1;
    const shape = isLine && hasOneWay ? "chain" : "tree";
    return { shape, object: first.number, type: first.type, root, beside };
  }

  /** What a link leads to: nothing, one instance, or a list of them. */
  private instancesIn(value: Value): HeapObject[] | undefined {
    if (value === null) return [];
    const object = this.machine.objectOf(value);
    if (object?.kind === "instance") return [object];
    const items = object?.parts.map((part) => this.machine.objectOf(part));
    return items?.every((item): item is HeapObject => item?.kind === "instance")
      ? items
      : undefined;
  }

  /** A string that a variable indexes, unless its escapes hide where each character is. */
  private characters(text: string): Figure | undefined {
    const pointers = this.pointers.get(text);
    if (!pointers || !/^(['"])[^\\]*\1$/.test(text) || this.indexedTexts.has(text)) return;
    this.indexedTexts.add(text);
    const letters = [...text.slice(1, -1)];
    const size = letters.length;
    const slots = this.fold(size, size, MOST.items, positions(pointers, size)).map((item) => {
      if (isGap(item)) return item;
      const cell = { text: letters[item.index] ?? "", targets: [], changed: false };
      return { label: `${item.index}`, cell, pointers: namesAt(pointers, item.index, size) };
    });
    return { shape: "row", type: "str", slots, outside: outsiders(pointers, size) };
  }

  private fold(size: number, known: number, most: number, foci: number[]) {
    const items = folded(size, known, most * this.scale, foci);
    this.hasFolded ||= items.filter((item) => !isGap(item)).length < known;
    return items;
  }
}

function positions(pointers: Pointer[] = [], size: number): number[] {
  return pointers.map(({ index }) => (index < 0 ? index + size : index));
}

function namesAt(pointers: Pointer[] = [], position: number, size: number): string[] {
  const here = pointers.filter(({ index }) => index === position || index + size === position);
  return [...new Set(here.map(({ name }) => name))];
}

function outsiders(pointers: Pointer[] = [], size: number): string[] {
  const outside = pointers.filter(({ index }) => index >= size || index < -size);
  return [...new Set(outside.map(({ name, index }) => `${name} = ${index}`))];
}
