import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../design";
import { type Part, useReached, useSequence } from "../../lessons/sequence";
import { useWords } from "../../text";
import { Badge } from "./Progress";
import { words } from "./words";

/** The step of a sequence's first page. */
export const HOME = "/";

/** The header's links to the first page, then to each introduction and each question. */
export function Stepper({ current }: { current: string | undefined }) {
  const say = useWords(words);
  const { lesson, home, parts } = useSequence();
  const list = useRef<HTMLElement>(null);

  // A long activity scrolls sideways on a narrow screen.
  useLayoutEffect(() => {
    const link = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (link) list.current?.scrollTo(link.offsetLeft - list.current.clientWidth / 2, 0);
  }, [current]);

  return (
    <nav ref={list} class="stepper" aria-label={say.steps}>
      <a href={home} {...named(lesson ? say.overview : say.introduction, current === HOME)}>
        <span class="step-badge">
          <Icon name={lesson ? "steps" : "book"} />
        </span>
      </a>
      {parts.map((part) => (
        <Steps key={part.activity.id} part={part} current={current} />
      ))}
    </nav>
  );
}

function Steps({ part, current }: { part: Part; current: string | undefined }) {
  const say = useWords(words);
  const { activity, introduction } = part;
  const stops = useReached(part.stops);
  return (
    <>
      {introduction && (
        <a
          href={introduction}
          {...named(say.introductionTo(activity.title), current === activity.id)}
        >
          <span class="step-badge">
            <Icon name="book" />
          </span>
        </a>
      )}
      {stops.map(({ question, number, title, standing, link }) => (
        <a
          key={question.id}
          href={link}
          {...named(say.step(number, title, say.standing[standing]), current === question.id)}
        >
          <Badge number={number} standing={standing} />
        </a>
      ))}
    </>
  );
}

const named = (label: string, isCurrent: boolean) => ({
  title: label,
  "aria-label": label,
  "aria-current": isCurrent ? ("page" as const) : undefined,
});
