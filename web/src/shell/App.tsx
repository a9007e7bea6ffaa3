import { useLayoutEffect, useRef } from "preact/hooks";
import { currentPath, usePath } from "../address";
import { ContentContext, loadActivity, loadContent } from "../content";
import { useEdition } from "../content/files";
import { useLoaded } from "../design";
import { lessonIn } from "../lessons/lesson";
import { alone, loadLesson, type Sequence, SequenceContext } from "../lessons/sequence";
import { setLanguage } from "../runtime";
import { useRecords } from "../storage";
import { type Language, LanguageContext } from "../text";
import { Frame } from "./frame/Frame";
import { chosenLanguage } from "./language";
import { prepare, resolve, subjectOf, unreachable } from "./routes";

/**
 * All that an address needs, from `EDITION/LANGUAGE/` and its subject; the content is null if any of
 * it failed. The first render starts Python, which would otherwise compete with the editor's start.
 */
async function loadSite(key: string) {
  const [, language, kind, name = ""] = key.split("/") as [string, Language, string, string?];
  const sequence = loadSequence(kind, name, language);
  const [both] = await Promise.all([
    Promise.all([loadContent(language), sequence]).catch(() => null),
    prepare(currentPath(), sequence),
  ]);
  return { language, content: both?.[0] ?? null, sequence: both?.[1] ?? null };
}

async function loadSequence(
  kind: string,
  name: string,
  language: Language,
): Promise<Sequence | null> {
  if (kind === "lesson") {
    const lesson = lessonIn(name);
    return lesson && loadLesson(lesson, language);
  }
  const activity = kind === "activity" ? await loadActivity(name, language) : null;
  return activity && alone(activity);
}

export function App() {
  const wantedPath = usePath();
  const wanted = useRecords(chosenLanguage);
  const loaded = useLoaded(loadSite, `${useEdition()}/${wanted}/${subjectOf(wantedPath)}`);
  // One page stays on screen until the next has arrived.
  const shown = useRef(loaded && { ...loaded, path: wantedPath });
  if (loaded) shown.current = { ...loaded, path: wantedPath };

  useLayoutEffect(() => {
    document.documentElement.lang = wanted;
    setLanguage(wanted);
  }, [wanted]);

  if (!shown.current) return null;
  const { language, content, sequence, path } = shown.current;
  return (
    <LanguageContext.Provider value={language}>
      {content ? (
        <ContentContext.Provider value={content}>
          <SequenceContext.Provider value={sequence}>
            <Frame place={path.join("/")} route={resolve(path, content, sequence, language)} />
          </SequenceContext.Provider>
        </ContentContext.Provider>
      ) : (
        <Frame place="" route={unreachable(language)} />
      )}
    </LanguageContext.Provider>
  );
}
