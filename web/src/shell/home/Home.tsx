import { loadView, type View } from "../../activities/view";
import { links } from "../../address";
import { QUICK_START, useContent } from "../../content";
import { addressOf } from "../../content/files";
import type { Entry as Listed } from "../../content/types";
import { Icon, type IconName, useLoaded } from "../../design";
import { useLastLesson } from "../../lessons/last";
import { CLASS_ID } from "../../live/served";
import { useSteps } from "../../storage";
import { useWords } from "../../text";
import { ProgressBar } from "../activity/Progress";
import { AllWorkActions } from "../transfer/FileActions";
import { words as pageNames } from "../words";
import { words } from "./words";
import "./home.css";

export function Home() {
  const say = useWords(words);
  const names = useWords(pageNames);
  const { activities, total } = useContent();
  const [lastLesson] = useLastLesson();
  const hasBank = total > activities.length || activities.some(({ view }) => !view);
  const firstOfEachView = activities.filter(
    (activity) => activities.find(({ view }) => view === activity.view) === activity,
  );
  return (
    <div class="page home">
      <h1>{say.headline}</h1>
      <p class="home-lead">{say.lead}</p>

      <h2 class="visually-hidden">{say.activities}</h2>
      <div class="home-activities">
        {activities.map((activity) => (
          <ActivityCard key={activity.id} activity={activity} />
        ))}
      </div>
      {(hasBank || lastLesson) && (
        <p class="home-onward">
          {lastLesson && (
            <Entry
              href={lastLesson.link}
              icon="steps"
              title={say.lastLesson}
              text={lastLesson.title}
            />
          )}
          {hasBank && (
            <Entry
              href={links.catalogue}
              icon="book"
              title={names.catalogue}
              text={say.catalogue(total)}
            />
          )}
        </p>
      )}

      <div class="home-more">
        <section>
          <h2>{say.explore}</h2>
          {firstOfEachView.map((activity) => (
            <PlaygroundEntry key={activity.id} activity={activity} />
          ))}
          <Entry href={links.sandbox} icon="code" title={names.sandbox} text={say.sandbox} />
        </section>
        <section>
          <h2>{say.guides}</h2>
          <GuideEntries forTeachers={false} />
        </section>
        <section>
          <h2>{say.teachers}</h2>
          <Entry href={links.compose} icon="edit" title={names.compose} text={say.compose} />
          <Entry href={links.teacher} icon="grades" title={names.teacher} text={say.teacher} />
          <GuideEntries forTeachers />
        </section>
      </div>
      <p class="home-privacy">
        {!CLASS_ID && say.privacy} <Licences />
      </p>
      <AllWorkActions />
    </div>
  );
}

/** One missing picture must not close the way to every activity. */
const loadViewOrNothing = async (name: string | null): Promise<View> =>
  name ? loadView(name).catch(() => ({})) : {};

function ActivityCard({ activity }: { activity: Listed }) {
  const view = useLoaded(loadViewOrNothing, activity.view);
  const steps = useSteps(activity);
  return (
    <article class="card home-card">
      <div class="home-thumbnail" aria-hidden="true">
        {view && (view.Thumbnail ? <view.Thumbnail /> : <Icon name="code" />)}
      </div>
      <div class="home-card-text">
        <h3>
          <a href={links.activity(activity)}>{activity.title}</a>
        </h3>
        <p class="home-level">{activity.level}</p>
        <p class="home-summary">{activity.summary}</p>
        <ProgressBar steps={steps} />
      </div>
    </article>
  );
}

function PlaygroundEntry({ activity: { view, title } }: { activity: Listed }) {
  const say = useWords(words);
  if (!useLoaded(loadViewOrNothing, view)?.Playground || !view) return null;
  return (
    <Entry
      href={links.playground(view)}
      icon="play"
      title={say.play(title)}
      text={say.playground}
    />
  );
}

/** A guide is for teachers if its name starts with `teacher`. The quick start comes first. */
function GuideEntries({ forTeachers }: { forTeachers: boolean }) {
  return Object.entries(useContent().guides)
    .filter(([name]) => name.startsWith("teacher") === forTeachers)
    .sort(([one], [other]) => Number(other === QUICK_START) - Number(one === QUICK_START))
    .map(([name, { title }]) => (
      <Entry key={name} href={links.guide(name)} icon="book" title={title} />
    ));
}

function Entry(props: { href: string; icon: IconName; title: string; text?: string }) {
  return (
    <a class="home-entry" href={props.href}>
      <Icon name={props.icon} />
      <span>
        <strong>{props.title}</strong> <span>{props.text}</span>
      </span>
    </a>
  );
}

const addressOfText = (path: string) => addressOf(path, "text/plain;charset=utf-8");

function Licences() {
  return <a href={useLoaded(addressOfText, "licenses.txt")}>{useWords(words).licences}</a>;
}
