/** The stored copy of the site. It is of one export, and whole but for a large bank's exercises. */

import { scope } from "./scope";

/** `recre export` defines this at the top of the script, which so changes whenever the site does. */
declare const SITE: { version: string; files: string[] };

/** On a network that connects but does not answer, the copy serves after this long. */
const PATIENCE_MILLISECONDS = 4000;

const root = scope.registration.scope;
/** Several sites may share an origin, and so its caches. */
const cachePrefix = `recre ${root} `;

const namedByContent = (name: string) => name.startsWith("assets/");

/** Three to an activity. Those of a larger site are stored one by one, as they are opened. */
const MOST_ACTIVITY_FILES = 300;

const ofAnActivity = (name: string) => name.startsWith("activities/");
const isLarge = SITE.files.filter(ofAnActivity).length > MOST_ACTIVITY_FILES;
const storedOnceOpened = (name: string) => isLarge && ofAnActivity(name);
/** As a request spells them. */
const listed = new Set(SITE.files.map(encodeURI));
const current = cachePrefix + SITE.version;

export const isOurs = (name: string) => namedByContent(name) || listed.has(name);

export async function storeSite(): Promise<void> {
  const cache = await caches.open(current);
  if (await cache.match(`${root}index.html`)) return;
  const request = (name: string) =>
    new Request(root + name, { cache: namedByContent(name) ? "force-cache" : "no-cache" });
  const open = await openActivities();
  const isWanted = (name: string) => !storedOnceOpened(name) || open.has(name.split("/")[1]);
  await cache.addAll(SITE.files.filter(isWanted).map(request));
  const older = (await caches.keys()).filter(
    (key) => key.startsWith(cachePrefix) && key !== current,
  );
  await Promise.all(older.map((key) => caches.delete(key)));
}

/** At a first visit, they were fetched before this worker could see it. */
async function openActivities(): Promise<Set<string | undefined>> {
  const pages = await scope.clients.matchAll({ includeUncontrolled: true });
  const idsIn = (url: string) =>
    (url.match(/#\/activity\/([^/?]+)/) ?? url.match(/#\/lesson\/(?:[^/]*&)?e=([^/&]+)/))?.[1] ??
    "";
  return new Set(pages.flatMap(({ url }) => decodeURIComponent(idsIn(url)).split(",")));
}

async function keep(name: string, response: Response): Promise<void> {
  const copy = response.clone();
  if (copy.ok) await (await caches.open(current)).put(root + name, copy);
}

/** A file that may have changed is asked of the host first, so a new export shows at once. */
export async function fetchOrStored(name: string, request: Request): Promise<Response> {
  const stored = await caches.match(root + name, { ignoreVary: true }).catch(() => undefined);
  if (namedByContent(name)) return stored ?? fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  if (storedOnceOpened(name)) fresh.then((response) => keep(name, response)).catch(() => {});
  if (!stored) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : stored)).catch(() => stored),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, stored)),
  ]);
}
