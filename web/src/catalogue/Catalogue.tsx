import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { links } from "../address";
import type { Entry } from "../content/types";
import { Button, Icon } from "../design";
import { activityOf, stepsOf, storedAnswers, useRecords } from "../storage";
import { useWords } from "../text";
import { Filters } from "./Filters";
import { type Chapter, finder, inChapters, type Stage, type Wanted } from "./finding";
import { words } from "./words";
import "./catalogue.css";

/** However large the bank, the page draws about this many rows until more are asked for. */
const ROWS_AT_ONCE = 60;

interface Props {
  entries: Entry[];
  wanted: Wanted;
  onWanted(wanted: Wanted): void;
  /** A control at the start of each row, in place of the student's progress. */
  control?(entry: Entry): ComponentChildren;
}

/** How many questions are passed, by the id of each activity that the student has begun. */
type Passed = Record<string, number>;

export function Catalogue({ entries, wanted, onWanted, control }: Props) {
  const say = useWords(words);
  const passed = useRecords(() => passedIn(entries));
  const find = useMemo(() => finder(entries), [entries]);
  const found = find(wanted, (entry) => stageOf(entry, passed));
  const chapters = inChapters(found);
  const search = JSON.stringify(wanted);
  return (
    <div class="catalogue">
      <Filters {...{ entries, wanted, onWanted }} withProgress={!control} />
      <p class="muted" role="status">
        {found.length > 0 ? say.count(found.length) : say.nothing}
      </p>
      {chapters.map((chapter, index) => (
        <ChapterRows
          key={`${chapter.title} ${search}`}
          {...{ chapter, passed, control }}
          startsOpen={found.length <= ROWS_AT_ONCE || index === 0}
        />
      ))}
    </div>
  );
}

function passedIn(entries: Entry[]): Passed {
  const answered = new Set(storedAnswers().map(activityOf));
  const counts = entries
    .filter(({ id }) => answered.has(id))
    .flatMap((entry) => {
      const standings = stepsOf(entry).map(({ standing }) => standing);
      const count = standings.filter((standing) => standing === "passed").length;
      return standings.every((standing) => standing === "untouched") ? [] : [[entry.id, count]];
    });
  return Object.fromEntries(counts);
}

function stageOf({ id, questions }: Entry, passed: Passed): Stage {
  if (!Object.hasOwn(passed, id)) return "untouched";
  return passed[id] === questions.length ? "passed" : "started";
}

interface ChapterProps extends Pick<Props, "control"> {
  chapter: Chapter;
  passed: Passed;
  startsOpen: boolean;
}

function ChapterRows({ chapter: { title, entries }, passed, control, startsOpen }: ChapterProps) {
  const say = useWords(words);
  const [isOpen, setOpen] = useState(startsOpen);
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const done = entries.filter((entry) => stageOf(entry, passed) === "passed").length;
  return (
    <details
      class="card catalogue-chapter"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <h2>{title || say.noChapter}</h2>{" "}
        <span class="muted">
          {done && !control ? say.done(done, entries.length) : say.count(entries.length)}
        </span>
      </summary>
      {isOpen && (
        <ul>
          {entries.slice(0, shown).map((entry) => (
            <Row key={entry.id} {...{ entry, passed, control }} />
          ))}
        </ul>
      )}
      {isOpen && entries.length > shown && (
        <Button variant="quiet" icon="down" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {say.more(entries.length - shown)}
        </Button>
      )}
    </details>
  );
}

function Row({
  entry,
  passed,
  control,
}: { entry: Entry } & Pick<ChapterProps, "passed" | "control">) {
  const say = useWords(words);
  const { id, title, questions, tags, difficulty } = entry;
  const stage = control ? "untouched" : stageOf(entry, passed);
  const isLong = questions.length > 1;
  return (
    <li class="catalogue-row">
      {control?.(entry)}
      <div class="catalogue-text">
        <a href={links.activity(entry)}>{title}</a>
        {isLong && <span>{say.questions(questions.length)}</span>}
        {difficulty && <span>{say.difficultyOf(difficulty)}</span>}
        {tags.map((tag) => (
          <span key={tag} class="catalogue-tag">
            {tag}
          </span>
        ))}
      </div>
      {stage !== "untouched" && (
        <span class="catalogue-stage" data-stage={stage}>
          <Icon name={stage === "passed" ? "check" : "edit"} />
          {stage === "started" && passed[id]
            ? `${passed[id]} / ${questions.length}`
            : say.stage[stage]}
        </span>
      )}
    </li>
  );
}
