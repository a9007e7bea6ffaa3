import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useLoaded } from "../design/useLoaded";
import { type Language, LanguageContext } from "../text";
import { siteFile } from "./files";
import type { Activity, Content, Entry } from "./types";

/** The guide behind the header's help button. */
export const QUICK_START = "quick-start";

export const ContentContext = createContext<Content>({
  activities: [],
  total: 0,
  guides: {},
  showSolutions: false,
});

export const useContent = (): Content => useContext(ContentContext);

export const loadContent = (language: Language) => required<Content>(`content.${language}.json`);

/** Every activity on offer. There may be thousands, so only a page that lists them asks. */
export const loadCatalogue = (language: Language) =>
  required<Entry[]>(`catalogue.${language}.json`);

/** Empty until it has been fetched. */
export function useCatalogue(): Entry[] {
  return useLoaded(loadCatalogue, useContext(LanguageContext)) ?? [];
}

/** Null if the site offers no activity of that id. */
export async function loadActivity(id: string, language: Language): Promise<Activity | null> {
  if (!/^[^./\\]+$/.test(id)) return null;
  const activity = await siteFile<Activity>(`activities/${id}/${language}.json`);
  // Some hosts ignore the case of a path.
  return activity?.id === id ? activity : null;
}

/** So that the first check need not wait for the network. If this fails, that check tries again. */
export function fetchAhead({ archive }: Activity): void {
  if (archive) siteFile(archive).catch(() => {});
}

async function required<T>(path: string): Promise<T> {
  const file = await siteFile<T>(path);
  if (!file) throw new Error(`${path}: 404`);
  return file;
}
