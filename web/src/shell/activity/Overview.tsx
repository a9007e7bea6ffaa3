import { useEffect } from "preact/hooks";
import { Notice } from "../../design";
import { useLastLesson } from "../../lessons/last";
import { stopsOf, useReached, useSequence } from "../../lessons/sequence";
import { useWords } from "../../text";
import { Resume, StopList } from "./Outline";
import { ProgressBar } from "./Progress";
import { words } from "./words";
import "../article.css";

/** A lesson's first page. */
export function Overview() {
  const say = useWords(words);
  const sequence = useSequence();
  const { title, home, missing } = sequence;
  const stops = useReached(stopsOf(sequence));
  const [, remember] = useLastLesson();
  useEffect(() => remember({ title, link: home }), [remember, title, home]);
  return (
    <div class="page page-narrow overview">
      <div>
        <p class="article-kicker">{say.lesson}</p>
        <h1>{title}</h1>
      </div>
      {missing.length > 0 && <Notice tone="warning">{say.missing(missing.join(", "))}</Notice>}
      <nav class="card outline" aria-label={say.questions}>
        <ProgressBar steps={stops} />
        <StopList stops={stops} titleOf={(stop) => stop.title} />
        <Resume stops={stops} />
      </nav>
      <p class="muted">{say.handIn}</p>
    </div>
  );
}
