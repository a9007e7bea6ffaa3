import { Formula, Icon, type IconName, MessageText } from "../design";
import { useWords } from "../text";
import { useAsked } from "./Asked";
import { words } from "./words";

/** As `recre.browser.proof` gives them. */
type Part = { words: string } | { tex: string; note: Note | null };

interface Note {
  tone: "holds" | "fails" | "unsure" | "neutral" | "unread";
  text: string;
}

const ICONS: Partial<Record<Note["tone"], IconName>> = {
  holds: "check",
  fails: "close",
  unsure: "help",
};

interface Props {
  text: string;
  data: Record<string, string> | null;
  isProse: boolean;
  isJudged: boolean;
}

/** The student's text, typeset. It is also what is printed. */
export function ReadThrough({ text, data, isProse, isJudged }: Props) {
  const say = useWords(words);
  const params = { text, data, is_prose: isProse, is_judged: isJudged };
  const { value, problem } = useAsked<Part[][]>("proof.read_through", text.trim() ? params : null);
  if (!text.trim()) return null;
  const lines = value ?? text.split("\n").map((line): Part[] => [{ words: line }]);
  return (
    <section class="proof-typeset" data-prose={isProse} aria-label={say.readAs}>
      {lines.map((parts) => (
        <p>{parts.map((part) => ("words" in part ? part.words : <Maths {...part} />))}</p>
      ))}
      {problem && (
        <p class="muted">
          <MessageText text={problem} />
        </p>
      )}
    </section>
  );
}

function Maths({ tex, note }: { tex: string; note: Note | null }) {
  const say = useWords(words);
  const icon = note && ICONS[note.tone];
  return (
    <span class="proof-link" data-tone={note?.tone}>
      <Formula tex={tex} />
      {note && (
        <small class="screen-only" title={note.tone === "unread" ? note.text : undefined}>
          {icon && <Icon name={icon} />}{" "}
          <MessageText text={note.tone === "unread" ? say.notChecked : note.text} />
        </small>
      )}
    </span>
  );
}
