/** The files that `recre.site` writes beside the page. Each is fetched once in a visit. */

import { useLayoutEffect, useState } from "preact/hooks";
import { embeddedFile, IS_SINGLE_FILE } from "./embedded";

const fetched = new Map<string, Promise<unknown>>();
const editionWatchers = new Set<() => void>();

/** In a live class, the files change when the teacher opens or hides the solutions. */
export function fetchAgain(): void {
  for (const path of fetched.keys()) if (!path.endsWith("python.json")) fetched.delete(path);
  for (const watcher of editionWatchers) watcher();
}

/** A number that grows whenever the files must be read again. */
export function useEdition(): number {
  const [edition, setEdition] = useState(0);
  useLayoutEffect(() => {
    const advance = () => setEdition((last) => last + 1);
    editionWatchers.add(advance);
    return () => void editionWatchers.delete(advance);
  }, []);
  return edition;
}

/** Null if the site has no such file. A failure is not remembered, so asking again tries again. */
export function siteFile<T>(path: string): Promise<T | null> {
  const known = fetched.get(path) ?? download(path);
  fetched.set(path, known);
  known.catch(() => fetched.delete(path));
  return known as Promise<T | null>;
}

async function download(path: string): Promise<unknown> {
  const response = await request(path);
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

export async function request(path: string, options?: RequestInit): Promise<Response> {
  if (IS_SINGLE_FILE) return embeddedFile(path);
  return fetch(path.split("/").map(encodeURIComponent).join("/"), options);
}

const addresses = new Map<string, string>();

/** For what the browser itself loads: a worker's script, or a link. */
export async function addressOf(path: string, type: string): Promise<string> {
  if (!IS_SINGLE_FILE) return path;
  const address =
    addresses.get(path) ??
    URL.createObjectURL(new Blob([await embeddedFile(path).blob()], { type }));
  addresses.set(path, address);
  return address;
}
