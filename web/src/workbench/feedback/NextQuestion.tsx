import { links } from "../../address";
import type { Activity, Question } from "../../content/types";
import { Icon } from "../../design";
import { stopsOf, useReached, useSequence, wayTo } from "../../lessons/sequence";
import { useWords } from "../../text";
import { words } from "./words";

/** Where to go after a success: on, or after the last question, back to one that was skipped. */
export function NextQuestion({ activity, question }: { activity: Activity; question: Question }) {
  const say = useWords(words);
  const sequence = useSequence();
  const stops = useReached(stopsOf(sequence));
  const next = stops[stops.findIndex((stop) => stop.question.id === question.id) + 1];
  const target = next ?? stops.find(({ standing }) => standing !== "passed");
  const [end, leave] = sequence.lesson ? [sequence.home, say.overview] : [links.home, say.home];
  const link = next ? wayTo(sequence, next) : (target?.link ?? end);
  const title = target?.activity === activity ? target.question.title : target?.title;
  return (
    <p class="feedback-next">
      {!target && <strong>{say.allPassed}</strong>}
      <a class="button button-plain" href={link}>
        {title === undefined ? leave : (next ? say.next : say.remaining)(title)}
        <Icon name="arrow" />
      </a>
    </p>
  );
}
