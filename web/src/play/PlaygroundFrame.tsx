import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Notice, useMedia } from "../design";
import { useWords } from "../text";
import { words } from "./words";
import "./playground.css";

interface Props {
  /** The puzzle's name. */
  name: string;
  isBadLink: boolean;
  settings: ComponentChildren;
  /** What the player must have in sight: beside the board, or just under it. It is printed. */
  aside?: ComponentChildren;
  /** The stage, whose board should be at most `--stage-height` tall. */
  children: ComponentChildren;
}

/** The page of any playground: the puzzle large, and its settings beside it. */
export function PlaygroundFrame({ name, isBadLink, settings, aside, children }: Props) {
  const say = useWords(words);
  const stage = useRef<HTMLElement>(null);
  const isWide = useMedia("(min-width: 900px)");
  const inSight = <div class="playground-aside">{aside}</div>;
  // A button that changes the stage vanishes with it, and would leave the keyboard nowhere.
  const hadFocus = stage.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      stage.current?.focus({ preventScroll: true });
  });
  return (
    <div class="page playground">
      <h1>{say.title(name)}</h1>
      {isBadLink && <Notice tone="warning">{say.badLink}</Notice>}
      <section ref={stage} tabIndex={-1} class="card playground-stage" aria-label={say.stage}>
        {children}
        {!isWide && inSight}
      </section>
      {isWide && inSight}
      <div class="playground-panel screen-only">
        <section class="card playground-settings" aria-label={say.settings}>
          {settings}
        </section>
        <p class="muted">{say.share}</p>
      </div>
    </div>
  );
}
