import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Html } from "../content/types";
import { Button, Icon, Prose } from "../design";
import { useWords } from "../text";
import { ReorderableList } from "../workbench/reorder/ReorderableList";
import { words } from "./words";

interface Props {
  steps: Record<string, Html>;
  indented: string[];
  chosen: string[];
  atFault?: string;
  choose(labels: string[]): void;
  /** The outcome of the check. */
  children: ComponentChildren;
}

/** A step leaves its place to the next one, on which a double click's second half would land. */
const once = (action: () => void) => (click: MouseEvent) => click.detail < 2 && action();

/** The proof so far, to put in order, above the steps that are left to choose from. */
export function Ordering({ steps, indented, chosen, atFault, choose, children }: Props) {
  const say = useWords(words);
  const id = useId();
  const offered = Object.keys(steps).filter((label) => !chosen.includes(label));
  const [announcement, announce] = useState("");
  const [root, focusNext] = useFocusAfterRemoval();
  const add = (label: string, index: number) => {
    focusNext(".proof-add", index);
    choose([...chosen, label]);
    announce(say.added(label, chosen.length + 1));
  };
  const remove = (label: string, index: number) => {
    focusNext(".proof-remove", index);
    choose(chosen.toSpliced(index, 1));
    announce(say.removed(label));
  };
  const step = (label: string) => (
    <Step id={`${id}-${label}`} label={label} html={steps[label] ?? ""} />
  );

  return (
    <div ref={root} class="proof-level">
      {chosen.length === 0 ? (
        <p class="proof-empty muted">{say.howToOrder}</p>
      ) : (
        <ReorderableList
          label={say.yourProof}
          items={chosen}
          onChange={choose}
          keyOf={(label) => label}
          nameOf={say.step}
        >
          {(label, index) => (
            <div
              class={label === atFault ? "proof-row proof-at-fault" : "proof-row"}
              data-indented={indented.includes(label)}
            >
              {step(label)}
              {label === atFault && (
                <strong class="proof-flag">
                  <Icon name="warning" /> {say.atFault}
                </strong>
              )}
              <Button
                small
                variant="quiet"
                class="proof-remove"
                icon="close"
                label={say.remove(label)}
                aria-describedby={`${id}-${label}`}
                onClick={once(() => remove(label, index))}
              />
            </div>
          )}
        </ReorderableList>
      )}
      {children}

      {offered.length > 0 && <h2>{say.offered}</h2>}
      <ul class="proof-offered" aria-label={say.offered}>
        {offered.map((label, index) => (
          <li key={label} class="proof-row">
            {step(label)}
            <button
              type="button"
              class="proof-add"
              aria-label={say.add(label)}
              aria-describedby={`${id}-${label}`}
              onClick={once(() => add(label, index))}
            >
              <Icon name="plus" />
            </button>
          </li>
        ))}
      </ul>
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
    </div>
  );
}

function Step({ id, label, html }: { id: string; label: string; html: Html }) {
  return (
    <>
      <span class="proof-label">{label}</span>
      <div id={id} class="proof-text">
        <Prose html={html} />
      </div>
    </>
  );
}

/** A step takes its button with it to the other list: the focus goes to the nearest one left. */
function useFocusAfterRemoval() {
  const root = useRef<HTMLDivElement>(null);
  const wanted = useRef<[selector: string, index: number] | null>(null);
  useLayoutEffect(() => {
    if (!wanted.current || !root.current) return;
    const [selector, index] = wanted.current;
    wanted.current = null;
    const buttons = [...root.current.querySelectorAll<HTMLElement>(selector)];
    (buttons[index] ?? buttons.at(-1) ?? root.current.querySelector("button"))?.focus();
  });
  const focusNext = (selector: string, index: number) => {
    wanted.current = [selector, index];
  };
  return [root, focusNext] as const;
}
