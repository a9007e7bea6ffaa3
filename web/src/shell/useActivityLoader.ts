import { useCallback } from "preact/hooks";
import { useContent } from "../content";
import type { Activity } from "../content/types";

/** Gives a whole activity, or null if the site has none of that id. */
export type ActivityLoader = (id: string) => Promise<Activity | null>;

export function useActivityLoader(): ActivityLoader {
  const { activities } = useContent();
  return useCallback(async (id) => activities.find((each) => each.id === id) ?? null, [activities]);
}
