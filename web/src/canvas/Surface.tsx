import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWords } from "../text";
import { Keyboard } from "./keyboard";
import type { Picture } from "./picture";
import type { Input } from "./protocol";
import { words } from "./words";

interface Props {
  picture: Picture;
  live: boolean;
  /** Whether the arrow keys move a pointer, for those who cannot use a mouse. */
  aiming: boolean;
  /** It takes the focus each time this goes up. */
  focusRequests: number;
  onInput: (input: Input) => void;
}

const STEP = 20;
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The inside of the window: it shows the picture, and takes the mouse and the keyboard. */
export function Surface({ picture, live, aiming, focusRequests, onInput }: Props) {
  const say = useWords(words);
  const surface = useRef<HTMLDivElement>(null);
  const keyboard = useMemo(() => new Keyboard(onInput), [onInput]);
  const [aim, setAim] = useState({ x: STEP / 2, y: STEP / 2 });
  const { width, height } = picture.size;

  function pixelUnder({ clientX, clientY }: MouseEvent) {
    const box = surface.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return {
      x: Math.floor(((clientX - box.left) * picture.size.width) / box.width),
      y: Math.floor(((clientY - box.top) * picture.size.height) / box.height),
    };
  }

  // A new window takes the focus, and gives it back when it closes. Not after a keyboard game,
  // though: the player's last keys would be typed into their program.
  useLayoutEffect(() => {
    const [element, before] = [surface.current, document.activeElement];
    if (!live || !element) return;
    const track = (event: PointerEvent) => onInput({ action: "Souris", ...pixelUnder(event) });
    const release = (event: PointerEvent) => {
      if (event.button === 0) onInput({ action: "FinClic", ...pixelUnder(event) });
    };
    keyboard.used = false;
    element.focus();
    addEventListener("pointermove", track);
    addEventListener("pointerup", release);
    return () => {
      removeEventListener("pointermove", track);
      removeEventListener("pointerup", release);
      if (document.activeElement !== element && document.activeElement !== document.body) return;
      const next = keyboard.used || !(before instanceof HTMLElement) ? element : before;
      next.focus({ preventScroll: true });
    };
  }, [live, picture]);

  useLayoutEffect(() => {
    if (aiming) surface.current?.focus();
  }, [aiming]);

  useLayoutEffect(() => {
    if (live) surface.current?.focus();
  }, [focusRequests]);

  function onPointerDown(event: PointerEvent) {
    if (event.button === 0) onInput({ action: "ClicGauche", ...inside(pixelUnder(event)) });
    if (event.button === 2) onInput({ action: "ClicDroit", ...inside(pixelUnder(event)) });
  }

  const inside = ({ x, y }: typeof aim) => ({
    x: Math.max(0, Math.min(width - 1, x)),
    y: Math.max(0, Math.min(height - 1, y)),
  });

  function onKeyDown(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    if (aiming && direction) {
      const step = event.shiftKey ? 1 : STEP;
      const next = inside({ x: aim.x + step * direction[0], y: aim.y + step * direction[1] });
      event.preventDefault();
      setAim(next);
      onInput({ action: "Souris", ...next });
    } else if (aiming && event.key === "Enter" && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      onInput({ action: event.shiftKey ? "ClicDroit" : "ClicGauche", ...aim });
      onInput({ action: "FinClic", ...aim });
    } else if (!(aiming && event.key === "Shift")) keyboard.press(event);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it is an application while it is live
    <div
      ref={surface}
      class="screen-surface"
      {...{ role: live ? "application" : "group", "aria-label": say.window }}
      tabIndex={live ? 0 : -1}
      onPointerDown={onPointerDown}
      onContextMenu={(event) => live && event.preventDefault()}
      onKeyDown={live ? onKeyDown : undefined}
      onKeyUp={(event) => keyboard.release(event.code)}
      onBlur={() => keyboard.releaseAll()}
    >
      <canvas ref={picture.showOn} style={{ aspectRatio: `${width} / ${height}` }} />
      {aiming && live && (
        <span
          class="screen-aim"
          style={{ left: `${(100 * aim.x) / width}%`, top: `${(100 * aim.y) / height}%` }}
        >
          <output class="visually-hidden">{`${aim.x}, ${aim.y}`}</output>
        </span>
      )}
    </div>
  );
}
