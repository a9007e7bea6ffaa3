import type { ComponentChild, ComponentType } from "preact";
import { loadView } from "../activities/view";
import { fetchAhead } from "../content";
import type { Activity, Content, Question } from "../content/types";
import { useLoaded, useView } from "../design";
import type { Sequence } from "../lessons/sequence";
import type { Language } from "../text";
import { Introduction } from "./activity/Introduction";
import { Overview } from "./activity/Overview";
import { HOME } from "./activity/Stepper";
import { Failure, NotFound } from "./DeadEnd";
import { GuidePage } from "./guide/GuidePage";
import { Home } from "./home/Home";
import { words } from "./words";

const Workbench = lazy(() => import("../workbench"));
const Sandbox = lazy(() => import("../sandbox"));
const Worksheet = lazy(() => import("./activity/Worksheet"));
const Catalogue = lazy(() => import("../catalogue"));
const Compose = lazy(() => import("../lessons/Compose"));
const Teacher = lazy(() => import("../teacher"));

export interface Route {
  /** For the tab and for screen readers. */
  title: string;
  page: ComponentChild;
  /** What the header's steps and buttons are about. */
  sequence?: Sequence;
  activity?: Activity;
  /** Which step this page is: the id of a question, that of an introduction's activity, or `HOME`. */
  step?: string;
}

/** What must be fetched to show a path: `activity/ID`, `lesson/QUERY`, or nothing. */
export function subjectOf([section, name = ""]: string[]): string {
  if (section === "lesson") return `lesson/${name}`;
  return section === "activity" || section === "print" ? `activity/${name}` : "";
}

export function resolve(
  path: string[],
  content: Content,
  sequence: Sequence | null,
  language: Language,
): Route {
  const say = words[language];
  const [section, name = ""] = path;
  const guide = Object.hasOwn(content.guides, name) ? content.guides[name] : undefined;
  const played = content.activities.find(({ view }) => view === name);

  if (section === undefined) return { title: say.home, page: <Home /> };
  if (section === "sandbox") return { title: say.sandbox, page: <Sandbox /> };
  if (section === "teacher") return { title: say.teacher, page: <Teacher /> };
  if (section === "catalogue") return { title: say.catalogue, page: <Catalogue /> };
  if (section === "compose") return { title: say.compose, page: <Compose /> };
  if (section === "guide" && guide) {
    return { title: guide.title, page: <GuidePage guide={guide} /> };
  }
  if (section === "playground" && played) {
    return { title: `${say.playground} · ${played.title}`, page: <Playground view={name} /> };
  }
  const route = sequence && resolveWithin(sequence, withoutLesson(path), language);
  return route ? { ...route, sequence } : { title: say.notFound, page: <NotFound /> };
}

const withoutLesson = (path: string[]) => (path[0] === "lesson" ? path.slice(2) : path);

const activityIn = (sequence: Sequence | null, id: string | undefined) =>
  sequence?.parts.find(({ activity }) => activity.id === id)?.activity;

function resolveWithin(sequence: Sequence, path: string[], language: Language): Route | null {
  const [section, id, questionName] = path;
  if (section === undefined) return { title: sequence.title, page: <Overview />, step: HOME };
  if (section === "print") {
    return { title: `${words[language].worksheet} · ${sequence.title}`, page: <Worksheet /> };
  }
  const activity = activityIn(sequence, id);
  if (section !== "activity" || !activity) return null;
  const question = questionIn(activity, questionName);
  if (question) {
    const page = <Workbench activity={activity} question={question} />;
    return { title: `${question.title} · ${activity.title}`, page, activity, step: question.id };
  }
  if (questionName !== undefined) return null;
  const page = <Introduction activity={activity} />;
  return { title: activity.title, page, activity, step: sequence.lesson ? activity.id : HOME };
}

/** An activity with one question, and nothing to say before it, opens on that question. */
function questionIn(activity: Activity, name: string | undefined): Question | undefined {
  const { questions, introduction, summary } = activity;
  if (name === undefined && questions.length === 1 && !introduction && !summary)
    return questions[0];
  return questions.find((question) => question.name === name);
}

/**
 * Fetches a question's code side by side, where rendering would ask for one part after the other.
 * It never rejects: rendering meets the same failure, and reports it.
 */
export async function prepare(path: string[], sequence: Promise<Sequence | null>): Promise<void> {
  const [section, id, question] = withoutLesson(path);
  if (section !== "activity") return;
  const activity = sequence.then((found) => activityIn(found, id));
  activity.then((found) => found && fetchAhead(found)).catch(() => {});
  if (!question) return;
  await Promise.allSettled([
    import("../workbench"),
    activity.then((found) => (found?.view ? loadView(found.view) : {})),
  ]);
}

/** Stands for every route when the content cannot be fetched. */
export function unreachable(language: Language): Route {
  return { title: words[language].failure, page: <Failure /> };
}

/** A page whose code is fetched when it is first shown. */
function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  return (props: Props) => {
    const Page = useLoaded(load, "page")?.default;
    return Page ? <Page {...props} /> : null;
  };
}

function Playground({ view }: { view: string }) {
  const loaded = useView(view);
  if (!loaded) return null;
  return loaded.Playground ? <loaded.Playground /> : <NotFound />;
}
