import type { ComponentChildren } from "preact";
import { Icon, type IconName, MessageText } from "../../design";
import type { Result } from "../../runtime";
import { useLanguage, useWords } from "../../text";
import { LineLink } from "../LineLink";
import { words } from "./words";
import "./feedback.css";

const ICONS: Record<Result["status"], IconName> = {
  passed: "check",
  failed: "close",
  error: "warning",
  timeout: "clock",
  missing: "info",
  unmarked: "edit",
};

interface Props {
  result: Result;
  /** Without it, the result's line is not offered. */
  onLine?(line: number): void;
  /** What to do next. */
  children?: ComponentChildren;
}

export function Feedback({ result, onLine, children }: Props) {
  const say = useWords(words);
  const language = useLanguage();
  const { status, score, message, line, example, expected, obtained, remarks } = result;
  const verdicts = Object.entries(result.verdicts);
  return (
    <div class="feedback" data-status={status}>
      <div class="feedback-heading">
        <span class="feedback-badge">
          <Icon name={ICONS[status]} />
        </span>
        <h2>{result.mistake === "untested" ? say.untested : say.statuses[status]}</h2>
        {status !== "missing" && status !== "unmarked" && (
          <span class="feedback-score">
            {say.score(score.toLocaleString(language, { maximumFractionDigits: 2 }))}
          </span>
        )}
      </div>
      <p>
        <MessageText text={message} /> {line && onLine && <LineLink line={line} onLine={onLine} />}
      </p>
      {verdicts.length > 0 && (
        <ul class="feedback-verdicts">
          {verdicts.map(([name, holds]) => (
            <li class={holds ? "holds" : "fails"}>
              <Icon name={holds ? "check" : "close"} /> {say.verdicts[name] ?? name}
              <span class="visually-hidden">{say.holds(holds)}</span>
            </li>
          ))}
        </ul>
      )}
      {example && !message.includes(example) && (
        <p>
          {say.example} <code>{example}</code>
        </p>
      )}
      {(expected !== null || obtained !== null) && (
        <dl class="feedback-comparison">
          <Value name={say.expected} text={expected} />
          <Value name={say.obtained} text={obtained} />
        </dl>
      )}
      {remarks.map((remark) => (
        <p class="feedback-remark">
          <Icon name="info" /> <MessageText text={remark} />
        </p>
      ))}
      {children}
    </div>
  );
}

function Value({ name, text }: { name: string; text: string | null }) {
  if (text === null) return null;
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <pre>{text}</pre>
      </dd>
    </div>
  );
}
