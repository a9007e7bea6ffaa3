import type { ComponentChild, ComponentType } from "preact";
import { loadView } from "../activities/view";
import { fetchAhead } from "../content";
import type { Activity, Content, Question } from "../content/types";
import { useLoaded, useView } from "../design";
import type { Language } from "../text";
import { Introduction } from "./activity/Introduction";
import { Worksheet } from "./activity/Worksheet";
import { Failure, NotFound } from "./DeadEnd";
import { GuidePage } from "./guide/GuidePage";
import { Home } from "./home/Home";
import { words } from "./words";

const Workbench = lazy(() => import("../workbench"));
const Sandbox = lazy(() => import("../sandbox"));
const Teacher = lazy(() => import("../teacher"));

export interface Route {
  /** For the tab and for screen readers. */
  title: string;
  page: ComponentChild;
  activity?: Activity;
  /** Which of the activity's steps this page is. */
  step?: Question | "introduction";
}

/** The id of the activity that a path shows, or nothing. */
export function activityIn([section, name = ""]: string[]): string {
  return section === "activity" || section === "print" ? name : "";
}

export function resolve(
  path: string[],
  content: Content,
  activity: Activity | null,
  language: Language,
): Route {
  const say = words[language];
  const [section, name = "", questionName] = path;
  const question = activity && questionIn(activity, questionName);
  const guide = Object.hasOwn(content.guides, name) ? content.guides[name] : undefined;
  const played = content.activities.find(({ view }) => view === name);

  if (section === undefined) return { title: say.home, page: <Home /> };
  if (section === "sandbox") return { title: say.sandbox, page: <Sandbox /> };
  if (section === "teacher") return { title: say.teacher, page: <Teacher /> };
  if (section === "guide" && guide) {
    return { title: guide.title, page: <GuidePage guide={guide} /> };
  }
  if (section === "playground" && played) {
    return { title: `${say.playground} · ${played.title}`, page: <Playground view={name} /> };
  }
  if (section === "print" && activity) {
    const page = <Worksheet activity={activity} />;
    return { title: `${say.worksheet} · ${activity.title}`, page, activity };
  }
  if (section === "activity" && activity && question) {
    const page = <Workbench activity={activity} question={question} />;
    return { title: `${question.title} · ${activity.title}`, page, activity, step: question };
  }
  if (section === "activity" && activity && questionName === undefined) {
    const page = <Introduction activity={activity} />;
    return { title: activity.title, page, activity, step: "introduction" };
  }
  return { title: say.notFound, page: <NotFound /> };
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
export async function prepare(path: string[], activity: Promise<Activity | null>): Promise<void> {
  const [section, , question] = path;
  if (section !== "activity") return;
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
