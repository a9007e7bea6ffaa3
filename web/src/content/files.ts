/** The files that `recre.site` writes beside the page. Each is fetched once in a visit. */

const fetched = new Map<string, Promise<unknown>>();

/** Null if the site has no such file. A failure is not remembered, so asking again tries again. */
export function siteFile<T>(path: string): Promise<T | null> {
  const known = fetched.get(path) ?? download(path);
  fetched.set(path, known);
  known.catch(() => fetched.delete(path));
  return known as Promise<T | null>;
}

async function download(path: string): Promise<unknown> {
  const response = await fetch(path.split("/").map(encodeURIComponent).join("/"));
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}
