/** The site's files when they all lie in the page itself, as `recre.site.single_file` puts them. */

import { decodeBase64 } from "./base64";

const holder = document.getElementById("site-files");

export const IS_SINGLE_FILE = holder !== null;

/** What a host would answer. */
export function embeddedFile(path: string): Response {
  const element = holder?.querySelector(`[data-path="${CSS.escape(path)}"]`);
  if (!(element instanceof HTMLScriptElement)) return new Response(null, { status: 404 });
  const stored = new Response(decodeBase64(element.text));
  if (!("gzip" in element.dataset)) return stored;
  return new Response(stored.body?.pipeThrough(new DecompressionStream("gzip")));
}
