import { Button } from "../design";
import { useWords } from "../text";
import { words } from "./words";

export type Move = "first" | "backOver" | "back" | "forward" | "over" | "out" | "last";

interface Props {
  position: number;
  last: number;
  /** Whether the program has functions of its own to step over. */
  hasCalls: boolean;
  isInCall: boolean;
  onMove(move: Move): void;
  onSeek(position: number): void;
}

const KEYS: Record<string, Move> = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "forward",
  End: "last",
  "Shift+ArrowLeft": "backOver",
  "Shift+ArrowRight": "over",
  "Shift+ArrowUp": "out",
};

export function moveFor({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent) {
  return altKey || ctrlKey || metaKey ? undefined : KEYS[shiftKey ? `Shift+${key}` : key];
}

export function Controls({ position, last, hasCalls, isInCall, onMove, onSeek }: Props) {
  const say = useWords(words);
  const place = say.step(position + 1, last + 1);

  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  const does = (move: Move, isUseless: boolean) => ({
    title: say.moves[move],
    "aria-keyshortcuts": Object.keys(KEYS).find((key) => KEYS[key] === move),
    "aria-disabled": isUseless,
    onClick: () => isUseless || onMove(move),
  });
  const [atStart, atEnd] = [position === 0, position === last];

  return (
    <fieldset class="stepping-controls" aria-label={say.controls}>
      <div>
        <Button variant="quiet" icon="first" label={say.first} {...does("first", atStart)} />
        <Button icon="previous" {...does("back", atStart)}>
          {say.back}
        </Button>
        <Button variant="primary" icon="next" autofocus {...does("forward", atEnd)}>
          {say.forward}
        </Button>
        <Button variant="quiet" icon="last" label={say.last} {...does("last", atEnd)} />
      </div>
      {hasCalls && (
        <div>
          <Button variant="quiet" icon="undo" label={say.backOver} {...does("backOver", atStart)} />
          <Button variant="quiet" icon="redo" {...does("over", atEnd)}>
            {say.over}
          </Button>
          <Button variant="quiet" icon="up" {...does("out", atEnd || !isInCall)}>
            {say.out}
          </Button>
        </div>
      )}
      <div class="stepping-slider">
        <input
          type="range"
          aria-label={say.position}
          aria-valuetext={place}
          max={last}
          value={position}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{place}</span>
      </div>
    </fieldset>
  );
}
