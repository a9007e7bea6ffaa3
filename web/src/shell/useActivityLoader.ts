import { useCallback } from "preact/hooks";
import { loadActivity } from "../content";
import type { Activity } from "../content/types";
import { useLanguage } from "../text";

/** Gives a whole activity, or null if the site has none of that id. */
export type ActivityLoader = (id: string) => Promise<Activity | null>;

export function useActivityLoader(): ActivityLoader {
  const language = useLanguage();
  return useCallback((id) => loadActivity(id, language), [language]);
}
