/** The part of the address after `#`, which any static host leaves to the page. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Entry, QuestionEntry } from "../content/types";

const path = (...parts: string[]) => `#/${parts.map(encodeURIComponent).join("/")}`;

export const links = {
  home: path(),
  sandbox: path("sandbox"),
  teacher: path("teacher"),
  catalogue: path("catalogue"),
  compose: path("compose"),
  activity: (activity: Entry) => path("activity", activity.id),
  question: (activity: Entry, question: QuestionEntry) =>
    path("activity", activity.id, question.name),
  print: (activity: Entry) => path("print", activity.id),
  playground: (view: string) => path("playground", view),
  guide: (name: string) => path("guide", name),
};

function splitHash(): { path: string; query: string } {
  const [path = "", ...query] = location.hash.split("?");
  return { path: path || links.home, query: query.join("?") };
}

function useHash(part: "path" | "query"): string {
  const [value, setValue] = useState(splitHash()[part]);
  useLayoutEffect(() => {
    const update = () => setValue(splitHash()[part]);
    update();
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, [part]);
  return value;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** `#/activity/hanoi` gives `["activity", "hanoi"]`. What follows `lesson` is a query, left as it is. */
export function currentPath(): string[] {
  const segments = splitHash().path.slice(1).split("/").filter(Boolean);
  const isQuery = (index: number) => index === 1 && segments[0] === "lesson";
  return segments.map((segment, index) => (isQuery(index) ? segment : decode(segment)));
}

export function usePath(): string[] {
  return useMemo(currentPath, [useHash("path")]);
}

export type Query = Record<string, string>;

export const queryText = (query: Query): string =>
  new URLSearchParams(query).toString().replaceAll("%2C", ",");

function replaceQuery(query: Query): void {
  const text = queryText(query);
  history.replaceState(null, "", splitHash().path + (text && `?${text}`));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** What follows `?`, and a way to replace all of it without adding to the history. */
export function useQuery(): [Query, (query: Query) => void] {
  const query = useHash("query");
  return [useMemo(() => Object.fromEntries(new URLSearchParams(query)), [query]), replaceQuery];
}
