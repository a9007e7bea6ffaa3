import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import "./code.css";

/** Python to read, in the editor's colours. `marked` is the number of a line to single out. */
export function Listing({ code, marked }: { code: string; marked?: number | null }) {
  const lines = useMemo(() => highlightedLines(code, marked), [code, marked]);
  return <code class="listing code">{lines}</code>;
}

function highlightedLines(code: string, marked?: number | null): ComponentChild[] {
  const lines: ComponentChild[][] = [[]];
  highlightCode(
    code,
    pythonLanguage.parser.parse(code),
    classHighlighter,
    (text, classes) => lines.at(-1)?.push(<span class={classes}>{text}</span>),
    () => lines.push([]),
  );
  return code.split("\n").map((line, index) => (
    <span
      class="listing-line"
      aria-current={index + 1 === marked || undefined}
      style={{ "--depth": line.length - line.trimStart().length }}
    >
      {lines[index]}
    </span>
  ));
}
