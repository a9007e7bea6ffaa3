/** What the console shows: a program's output, what was typed, and how a run ended. */
export interface Entry {
  kind: "stdout" | "stderr" | "typed" | "note" | "error" | "success";
  text: string;
  /** For an error, its line in the editor. */
  line?: number | null;
  /** On the free page, the file that holds that line. */
  file?: string | null;
  /** For a doctest that failed. */
  expected?: string | null;
  obtained?: string | null;
}

/** Entries that are laid out together. Only the last block changes, and it ends after a line. */
export interface Block {
  id: number;
  entries: Entry[];
  characters: number;
  lines: number;
}

export interface Transcript {
  blocks: Block[];
  /** Whether the oldest output was dropped. */
  cut: boolean;
}

export const EMPTY: Transcript = { blocks: [], cut: false };

const MAX_CHARACTERS = 20_000;
const BLOCK_LINES = 100;

export const isOutput = ({ kind }: Entry) => kind === "stdout" || kind === "stderr";

/** Keeps only the end, so that a flood of output costs no more than a page of it. */
export function append(transcript: Transcript, news: Entry[]): Transcript {
  const blocks = [...transcript.blocks];
  let cut = transcript.cut;
  for (const entry of news) {
    cut ||= entry.text.length > MAX_CHARACTERS;
    const text = entry.text.slice(-MAX_CHARACTERS);
    for (const piece of isOutput(entry) ? piecesOf(text) : [text])
      add(blocks, { ...entry, text: piece });
  }
  let excess = blocks.reduce((sum, { characters }) => sum + characters, -MAX_CHARACTERS);
  while (excess > 0 && blocks.length > 1) {
    excess -= blocks.shift()?.characters ?? 0;
    cut = true;
  }
  return { blocks, cut };
}

const PIECE = new RegExp(`(?:[^\\n]*\\n){1,${BLOCK_LINES}}|[^\\n]+`, "g");

const piecesOf = (text: string) => text.match(PIECE) ?? [];

function add(blocks: Block[], entry: Entry): void {
  let block = blocks.pop() ?? { id: 0, entries: [], characters: 0, lines: 0 };
  const isFull = block.lines >= BLOCK_LINES && block.entries.at(-1)?.text.endsWith("\n");
  if (isFull || block.characters >= MAX_CHARACTERS / 2) {
    blocks.push(block);
    block = { id: block.id + 1, entries: [], characters: 0, lines: 0 };
  }
  const last = block.entries.at(-1);
  blocks.push({
    id: block.id,
    entries:
      last?.kind === entry.kind && isOutput(entry)
        ? block.entries.with(-1, { ...entry, text: last.text + entry.text })
        : [...block.entries, entry],
    characters: block.characters + entry.text.length,
    lines: block.lines + entry.text.split("\n").length - 1,
  });
}
