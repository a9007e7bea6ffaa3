import { loadCatalogue } from "../../content";
import { useLoaded } from "../../design";
import { titleInLesson } from "../../lessons/lesson";
import { type Language, useLanguage } from "../../text";

/** In an outage, ids will do. */
const loadIfPossible = (language: Language) => loadCatalogue(language).catch(() => []);

/** What the student knows a record as: a question's title, or a file's name. */
export function useTitles(): (key: string) => string {
  const catalogue = useLoaded(loadIfPossible, useLanguage()) ?? [];
  return (key) => {
    const name = key.slice(key.indexOf("/") + 1);
    const activity = catalogue.find(({ id }) => name.startsWith(`${id}/`));
    const question = activity?.questions.find(({ id }) => id === name);
    return activity && question ? titleInLesson(activity, question) : name;
  };
}
