import type { Words } from "../words";
import { type Cell, type Figure, type Gap, isGap, type Node, type Slot } from "./figure";

/** What a screen reader says in place of a figure: the same content, sharing included. */
export function readAloud(variable: Slot, names: Map<number, string>, say: Words): string {
  const list = <Item>(items: (Item | Gap)[], read: (item: Item) => string) =>
    items.map((item) => (isGap(item) ? say.folded(item) : read(item))).join(" ; ") || say.empty;

  function cell({ text, targets }: Cell): string {
    const shared = targets.flatMap((target) => names.get(target) ?? []).map(say.sameAs);
    return [text, ...shared].filter(Boolean).join(", ");
  }

  const content = (slot: Slot) => (slot.figure ? figure(slot.figure) : cell(slot.cell));
  const marked = ({ label, pointers }: { label: string; pointers: string[] }) =>
    pointers.length ? `${label} (${pointers.join(", ")})` : label;
  const labelled = (slot: Slot) => (slot.label ? `${marked(slot)} : ` : "") + content(slot);

  function node({ type, slots, children }: Node): string {
    const fields = slots.map(({ label, cell: held }) => {
      const below = children.filter((child) => child && held.targets.includes(child.object));
      return `${label} : ${below.length ? (below as Node[]).map(node).join(", ") : cell(held)}`;
    });
    return `${type} (${fields.join(" ; ")})`;
  }

  function figure(drawn: Figure): string {
    switch (drawn.shape) {
      case "chain":
      case "tree":
        return [node(drawn.root), ...drawn.beside.map(figure)].join(" ; ");
      case "grid":
        return `${drawn.type} (${list(drawn.rows, (row) => {
          const cells = row.cells.flatMap((each) => each?.text ?? []);
          return `${marked(row)} : ${cells.join(", ")}`;
        })})`;
      case "stack":
        return `${drawn.type}, ${say.fromTop} (${list(drawn.slots, content)})`;
      default:
        return `${drawn.type} (${list(drawn.slots, labelled)})`;
    }
  }

  return content(variable);
}
