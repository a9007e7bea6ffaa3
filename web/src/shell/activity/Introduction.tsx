import { links } from "../../address";
import type { Activity } from "../../content/types";
import { Prose, useView } from "../../design";
import { stopsOf, useReached, useSequence } from "../../lessons/sequence";
import { useWords } from "../../text";
import { Resume, StopList } from "./Outline";
import { ProgressBar } from "./Progress";
import { words } from "./words";
import "../article.css";

export function Introduction({ activity }: { activity: Activity }) {
  const say = useWords(words);
  const stops = useReached(stopsOf(useSequence()).filter((stop) => stop.activity === activity));
  const playground = useView(activity.view)?.Playground && activity.view;
  return (
    <div class="page article">
      <article>
        <p class="article-kicker">{activity.level}</p>
        <h1>{activity.title}</h1>
        <Prose html={activity.introduction} view={activity.view} />
        {!activity.introduction && <p>{activity.summary}</p>}
      </article>
      <nav class="article-side card outline screen-only" aria-label={say.questions}>
        <h2>{say.questions}</h2>
        <ProgressBar steps={stops} />
        <StopList stops={stops} titleOf={({ question }) => question.title} />
        <Resume stops={stops} isIntroduced />
        {playground && (
          <a class="button button-quiet" href={links.playground(playground)}>
            {say.playground}
          </a>
        )}
      </nav>
    </div>
  );
}
