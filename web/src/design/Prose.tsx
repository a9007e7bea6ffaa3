import { createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadView, type View } from "../activities/view";
import type { Html } from "../content/types";
import { typeset } from "./Formula";
import { makeTabs } from "./tabs";
import { useLoaded } from "./useLoaded";
import "./prose.css";

interface Props {
  html: Html;
  /** The view that draws the figures whose name has no `VIEW/` prefix. */
  view?: string | null;
}

/** Rendered Markdown, with its mathematics typeset and its figures brought to life. */
export function Prose({ html, view }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const [places, setPlaces] = useState<HTMLElement[]>([]);

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    element.innerHTML = html;
    const all = (selector: string) => [...element.querySelectorAll<HTMLElement>(selector)];
    all(".math:not(.block)").forEach(tieToPunctuation);
    for (const formula of all(".math")) typeset(formula, formula.textContent ?? "");
    // What may scroll sideways must be within the keyboard's reach.
    for (const wide of all("pre, table, .math.block")) wide.tabIndex = 0;
    all(".tabs").forEach(makeTabs);
    // Leaving for another site in this tab would lose the console and the replay.
    for (const link of all("a[href^=http]")) link.setAttribute("target", "_blank");
    setPlaces(all("[data-figure]"));
    return unfoldOnPaper(element);
  }, [html]);

  return (
    <>
      <div ref={root} class="prose" />
      {places.map((place) =>
        createPortal(<Figure key={html} data={place.dataset} view={view} />, place),
      )}
    </>
  );
}

/** Returns what stops it. A folded solution is not printed with the statement. */
function unfoldOnPaper(root: HTMLElement): () => void {
  let unfolded: HTMLDetailsElement[] = [];
  const listening = new AbortController();
  const { signal } = listening;
  const before = () => {
    unfolded = [...root.querySelectorAll<HTMLDetailsElement>("details:not([open], .box-solution)")];
    for (const block of unfolded) block.open = true;
  };
  const after = () => {
    for (const block of unfolded) block.open = false;
  };
  addEventListener("beforeprint", before, { signal });
  addEventListener("afterprint", after, { signal });
  return () => listening.abort();
}

/** Browsers break a line after any formula, even just before its comma. */
function tieToPunctuation(formula: HTMLElement): void {
  const next = formula.nextSibling;
  const punctuation = next instanceof Text && next.data.match(/^(\u00a0?[,.:;!?)»])+/)?.[0];
  if (!punctuation) return;
  next.deleteData(0, punctuation.length);
  const tie = Object.assign(document.createElement("span"), { className: "prose-tie" });
  formula.replaceWith(tie);
  tie.append(formula, punctuation);
}

function Figure({ data, view }: { data: DOMStringMap; view?: string | null }) {
  const { figure = "", ...props } = data as Record<string, string>;
  const [owner, name] = figure.includes("/") ? figure.split("/") : [view, figure];
  const Drawing = useView(owner)?.figures?.[name ?? ""];
  return Drawing ? <Drawing {...props} /> : null;
}

const loadViewIfAny = async (name?: string | null) => (name ? loadView(name) : {});

/** An activity's view once it is fetched; an empty one if the activity has none. */
export function useView(name: string | null | undefined): View | undefined {
  return useLoaded(loadViewIfAny, name);
}
