import { useLayoutEffect, useRef } from "preact/hooks";
import { currentPath, usePath } from "../address";
import { ContentContext, loadActivity, loadContent } from "../content";
import { useLoaded } from "../design";
import { setLanguage } from "../runtime";
import { useRecords } from "../storage";
import { type Language, LanguageContext } from "../text";
import { Frame } from "./frame/Frame";
import { chosenLanguage } from "./language";
import { activityIn, prepare, resolve, unreachable } from "./routes";

/**
 * All that an address needs, from `LANGUAGE/ACTIVITY`; the content is null if any of it failed.
 * The first render starts Python, which would otherwise compete with the editor's start.
 */
async function loadSite(key: string) {
  const [language, id] = key.split("/") as [Language, string];
  const activity = id ? loadActivity(id, language) : Promise.resolve(null);
  const [both] = await Promise.all([
    Promise.all([loadContent(language), activity]).catch(() => null),
    prepare(currentPath(), activity),
  ]);
  return { language, content: both?.[0] ?? null, activity: both?.[1] ?? null };
}

export function App() {
  const wantedPath = usePath();
  const wanted = useRecords(chosenLanguage);
  const loaded = useLoaded(loadSite, `${wanted}/${activityIn(wantedPath)}`);
  // One page stays on screen until the next has arrived.
  const shown = useRef(loaded && { ...loaded, path: wantedPath });
  if (loaded) shown.current = { ...loaded, path: wantedPath };

  useLayoutEffect(() => {
    document.documentElement.lang = wanted;
    setLanguage(wanted);
  }, [wanted]);

  if (!shown.current) return null;
  const { language, content, activity, path } = shown.current;
  return (
    <LanguageContext.Provider value={language}>
      {content ? (
        <ContentContext.Provider value={content}>
          <Frame place={path.join("/")} route={resolve(path, content, activity, language)} />
        </ContentContext.Provider>
      ) : (
        <Frame place="" route={unreachable(language)} />
      )}
    </LanguageContext.Provider>
  );
}
