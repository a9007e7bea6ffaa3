import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon, MessageText } from "../../design";
import { useWords } from "../../text";
import { LineLink } from "../LineLink";
import type { Program } from "../useProgram";
import { type Block, type Entry, isOutput } from "./transcript";
import { words } from "./words";
import "./console.css";

const NEAR_END_PIXELS = 8;
const UPWARD_KEYS = ["Home", "PageUp", "ArrowUp"];

interface Props {
  program: Program;
  /** While hidden, it can neither scroll nor take the focus. */
  shown: boolean;
  onLine(line: number, file?: string | null): void;
}

export function Console({ program, shown, onLine }: Props) {
  const say = useWords(words);
  const { blocks, cut } = program.transcript;
  const log = useRef<HTMLDivElement>(null);
  // Someone who has scrolled up to read is left there, until the program needs them.
  const follows = useRef(true);
  const lastTop = useRef(0);
  const last = blocks.at(-1)?.entries.at(-1);
  useLayoutEffect(() => {
    follows.current ||=
      !last || last.kind === "typed" || last.kind === "error" || program.state === "asking";
    if (!follows.current || !log.current) return;
    log.current.scrollTo(0, log.current.scrollHeight);
    lastTop.current = log.current.scrollTop;
  }, [blocks, shown, program.state, program.isStale]);

  function onScroll({ currentTarget }: Event) {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget as HTMLElement;
    const isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
    if (isAtEnd ? scrollTop > lastTop.current : scrollTop < lastTop.current)
      follows.current = isAtEnd;
    lastTop.current = scrollTop;
  }

  /** The next line of output would cancel a scroll that has only just begun. */
  function letScrollUp() {
    if (log.current?.scrollTop) follows.current = false;
  }

  return (
    <div class="console">
      <div
        ref={log}
        class="console-log"
        role="log"
        aria-label={say.output}
        aria-live={cut || blocks.length > 1 ? "off" : "polite"}
        onScroll={onScroll}
        onWheel={({ deltaY }) => deltaY < 0 && letScrollUp()}
        onKeyDown={({ key }) => UPWARD_KEYS.includes(key) && letScrollUp()}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
      >
        {cut && <p class="console-note">{say.cut}</p>}
        {blocks.map((block) => (
          <Lines key={block.id} block={block} onLine={onLine} />
        ))}
      </div>
      <p class="console-stale" role="status">
        {program.isStale && say.stale}
      </p>
      <Prompt program={program} shown={shown} />
    </div>
  );
}

function Lines({ block, onLine }: { block: Block } & Pick<Props, "onLine">) {
  return useMemo(
    () => (
      <div class="console-block" style={{ "--lines": block.lines }}>
        {block.entries.map((entry) => (
          <Printed entry={entry} onLine={onLine} />
        ))}
      </div>
    ),
    [block],
  );
}

function Printed({ entry, onLine }: { entry: Entry } & Pick<Props, "onLine">) {
  const say = useWords(words);
  const { kind, text, line, file, expected, obtained } = entry;
  if (isOutput(entry) || kind === "typed") return <span class={`console-${kind}`}>{text}</span>;
  return (
    <div class={`console-${kind}`}>
      {kind === "success" && <Icon name="check" />} <MessageText text={text} />{" "}
      {line && <LineLink line={line} onLine={() => onLine(line, file)} />}
      {(expected || obtained) && (
        <dl>
          <dt>{say.expected}</dt>
          <dd>{expected ? <samp>{expected}</samp> : say.nothing}</dd>
          <dt>{say.obtained}</dt>
          <dd>{obtained ? <samp>{obtained}</samp> : say.nothing}</dd>
        </dl>
      )}
    </div>
  );
}

/** The line where a statement, or the answer to `input()`, is typed. Arrows recall earlier ones. */
function Prompt({ program, shown }: Omit<Props, "onLine">) {
  const { state, prompt, enter } = program;
  const say = useWords(words);
  const field = useRef<HTMLInputElement>(null);
  const [history, setHistory] = useState<string[]>([]);
  const [recalled, setRecalled] = useState(0);
  const [draft, setDraft] = useState("");
  const text = (recalled ? history.at(-recalled) : draft) ?? "";
  const asking = state === "asking";

  useLayoutEffect(() => {
    if (asking && shown) field.current?.focus();
  }, [asking, shown]);

  function type(typed: string) {
    setDraft(typed);
    setRecalled(0);
  }

  function submit(event: Event) {
    event.preventDefault();
    if (state === "running") return;
    const line = field.current?.value ?? "";
    if (!asking && line.trim() && line !== history.at(-1)) setHistory([...history, line]);
    type("");
    enter(line);
  }

  function recall(event: KeyboardEvent) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setRecalled((current) => Math.max(0, Math.min(history.length, current + step)));
  }

  return (
    <form class={asking ? "console-prompt asking" : "console-prompt"} onSubmit={submit}>
      <span aria-hidden="true">{asking ? "?" : prompt}</span>
      <input
        ref={field}
        aria-label={asking ? say.answer : say.command}
        placeholder={{ idle: say.commandHint, running: say.busy, asking: say.answerHint }[state]}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={recall}
      />
    </form>
  );
}
