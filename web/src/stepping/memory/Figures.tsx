import { useWords } from "../../text";
import { tidyTree } from "../tidyTree";
import { words } from "../words";
import {
  type Cell,
  type Column,
  type Figure,
  type Gap,
  type Grid,
  isGap,
  type Linked,
  type Node,
  type Row,
  type Stack,
} from "./figure";

/** `data-object` and `data-targets` mark the two ends of the arrows, which are drawn afterwards. */
export function FigureView({ figure }: { figure: Figure }) {
  const say = useWords(words);
  const isLinked = figure.shape === "chain" || figure.shape === "tree";
  return (
    <div class={`figure-${figure.shape} memory-figure`}>
      {!isLinked && figure.type !== "list" && <span class="memory-type">{figure.type}</span>}
      {figure.shape === "row" && <RowView row={figure} />}
      {(figure.shape === "column" || figure.shape === "stack") && <ColumnView column={figure} />}
      {figure.shape === "grid" && <GridView grid={figure} />}
      {figure.shape === "chain" && <Chain chain={figure} />}
      {figure.shape === "tree" && <Tree tree={figure} />}
      {isLinked && figure.beside.map((other) => <FigureView figure={other} />)}
      {!!figure.outside?.length && (
        <span class="memory-outside">{say.outside(figure.outside.join(", "))}</span>
      )}
    </div>
  );
}

export function CellView({ cell, object }: { cell: Cell; object?: number }) {
  return (
    <span class={cell.changed ? "memory-cell changed" : "memory-cell"} data-object={object}>
      {cell.text}
      {cell.targets.length > 0 && <span class="memory-dot" data-targets={cell.targets.join(" ")} />}
    </span>
  );
}

const Pointers = ({ names }: { names: string[] }) =>
  names.length ? <span class="memory-pointers">{names.join(" ")}</span> : null;

const GapView = ({ gap }: { gap: Gap }) => <span class="memory-gap">… +{gap}</span>;

function Empty({ object }: { object?: number }) {
  return (
    <span class="memory-cell memory-empty" data-object={object}>
      {useWords(words).empty}
    </span>
  );
}

function RowView({ row: { object, slots } }: { row: Row }) {
  if (slots.length === 0) return <Empty object={object} />;
  return (
    <div class="memory-row">
      {slots.map((slot, place) =>
        isGap(slot) ? (
          <GapView gap={slot} />
        ) : (
          <div class="memory-slot">
            <span class="memory-label">{slot.label}</span>
            <CellView cell={slot.cell} object={place === 0 ? object : undefined} />
            <Pointers names={slot.pointers} />
          </div>
        ),
      )}
    </div>
  );
}

function ColumnView({ column }: { column: Column | Stack }) {
  const say = useWords(words);
  const { object, slots } = column;
  const isStack = column.shape === "stack";
  if (slots.length === 0 && !isStack) return <Empty object={object} />;
  return (
    <div class="memory-column" style={{ "--rows": Math.max(slots.length, 1) }}>
      <span class="memory-outline" data-object={isStack ? `${object} ${column.list}` : object} />
      {slots.length === 0 && <span class="memory-gap">{say.empty}</span>}
      {slots.map((slot, place) =>
        isGap(slot) ? (
          <GapView gap={slot} />
        ) : (
          <>
            <span class="memory-key">
              <Pointers names={slot.pointers} /> {!isStack && slot.label}
            </span>
            <CellView cell={slot.cell} />
            {slot.figure ? (
              <FigureView figure={slot.figure} />
            ) : (
              <span class="memory-aside">{isStack && place === 0 && `← ${say.top}`}</span>
            )}
          </>
        ),
      )}
    </div>
  );
}

function GridView({ grid: { object, columns, rows } }: { grid: Grid }) {
  return (
    <div class="memory-grid" style={{ "--columns": Math.max(columns.length, 1) }}>
      <span class="memory-corner" data-object={object} />
      {columns.map((column) => (
        <span class="memory-label">
          {!isGap(column) && <Pointers names={column.pointers} />}
          {isGap(column) ? "…" : column.label}
        </span>
      ))}
      {rows.map((row) =>
        isGap(row) ? (
          <GapView gap={row} />
        ) : (
          <>
            <span class="memory-key" data-object={row.object}>
              <Pointers names={row.pointers} /> {row.label}
            </span>
            {row.cells.map((cell) => (cell ? <CellView cell={cell} /> : <span />))}
          </>
        ),
      )}
    </div>
  );
}

function NodeView({ node, style }: { node: Node; style?: Record<string, string> }) {
  return (
    <div class="memory-node" style={style} data-object={node.object} title={node.type}>
      {node.slots.map(({ label, cell }) => (
        <div class="memory-slot">
          <span class="memory-label">{label}</span>
          <CellView cell={cell} />
        </div>
      ))}
      {node.slots.length === 0 && <span class="memory-label">{node.type}</span>}
    </div>
  );
}

function Chain({ chain }: { chain: Linked }) {
  const nodes = [chain.root];
  for (const node of nodes) nodes.push(...node.children.filter((child) => child !== null));
  return (
    <>
      <span class="memory-type">{chain.type}</span>
      <div class="memory-chain">
        {nodes.map((node) => (
          <NodeView node={node} />
        ))}
      </div>
    </>
  );
}

/** In pixels, to match `memory.css`. */
const NODE = { letter: 8.5, labelLetter: 6.2, padding: 10, height: 46, below: 30 };

function widthOf(node: Node | null): number {
  const widths = (node?.slots ?? []).map(({ label, cell }) =>
    Math.max(label.length * NODE.labelLetter, cell.text.length * NODE.letter, 16),
  );
  return Math.max(
    30,
    widths.reduce((sum, width) => sum + width + NODE.padding, 0),
  );
}

/** As on the board, a binary node has its value between its two links. */
function centred(node: Node): Node {
  const isLink = ({ cell }: Node["slots"][number]) => cell.targets.length || cell.text === "None";
  const [value, left, right, ...others] = node.slots;
  if (!value || !left || !right || others.length || isLink(value)) return node;
  return isLink(left) && isLink(right) ? { ...node, slots: [left, value, right] } : node;
}

function Tree({ tree }: { tree: Linked }) {
  const childrenOf = (node: Node | null) => (node?.children.some(Boolean) ? node.children : []);
  const { places, width, depth } = tidyTree<Node | null>(tree.root, childrenOf, widthOf);
  const row = NODE.height + NODE.below;
  return (
    <>
      <span class="memory-type">{tree.type}</span>
      <div
        class="memory-tree"
        style={{ width: `${width}px`, height: `${depth * row + NODE.height}px` }}
      >
        {places.map(
          ({ item, x, level }) =>
            item && (
              <NodeView
                node={centred(item)}
                style={{ left: `${x}px`, top: `${level * row}px`, width: `${widthOf(item)}px` }}
              />
            ),
        )}
      </div>
    </>
  );
}
