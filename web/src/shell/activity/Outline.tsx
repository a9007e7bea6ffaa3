import { Icon } from "../../design";
import { type Reached, useSequence, wayTo } from "../../lessons/sequence";
import { useWords } from "../../text";
import { Badge } from "./Progress";
import { words } from "./words";
import "./introduction.css";

/** Questions as a list of links, each with how far the student has got. */
export function StopList({ stops, titleOf }: { stops: Reached[]; titleOf(stop: Reached): string }) {
  const say = useWords(words);
  return (
    <ol>
      {stops.map((stop) => (
        <li key={stop.question.id}>
          <a href={stop.link}>
            <Badge number={stop.number} standing={stop.standing} />
            {titleOf(stop)}
            <span class="visually-hidden">({say.standing[stop.standing]})</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

/** Leads to the first question that is not passed yet, or to an introduction that is still unread. */
export function Resume({ stops, isIntroduced }: { stops: Reached[]; isIntroduced?: boolean }) {
  const say = useWords(words);
  const sequence = useSequence();
  const next = stops.find(({ standing }) => standing !== "passed");
  const begun = stops.some(({ standing }) => standing !== "untouched");
  const target = next ?? stops[0];
  if (!target) return null;
  const isNew = target.standing === "untouched" && !isIntroduced;
  return (
    <a class="button button-primary" href={isNew ? wayTo(sequence, target) : target.link}>
      {next ? (begun ? say.resume : say.start) : say.review}
      <Icon name="arrow" />
    </a>
  );
}
