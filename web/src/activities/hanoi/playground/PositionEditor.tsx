import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../design";
import { useWords } from "../../../text";
import { PlayableTower } from "../PlayableTower";
import { type Position, pegName, stacksOf } from "../position";
import { isPosition, withDiscOn } from "./problem";
import { words } from "./words";

interface Props {
  name: string;
  position: Position;
  pegs: number;
  onChange: (position: Position) => void;
  onDone: () => void;
  onCancel: () => void;
}

/** Any disc to any peg, by hand or by letters. */
export function PositionEditor({ name, position, pegs, onChange, onDone, onCancel }: Props) {
  const say = useWords(words);
  const [text, setText] = useState(position);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  const read = (text: string) => text.replace(/[\s,]/g, "").toLowerCase();
  const isSound = read(text) === position;
  function edit(text: string) {
    setText(text);
    if (isPosition(read(text), position.length, pegs)) onChange(read(text));
  }

  return (
    <>
      <PlayableTower
        pegs={stacksOf(position, pegs)}
        labelled
        anyDisc
        onDrop={(disc, _, target) => edit(withDiscOn(position, disc, target))}
      />
      <p class={`play-status play-status-${isSound ? "hint" : "problem"}`} role="status">
        {isSound ? say.howToEdit : say.badPosition(position.length, pegName(pegs - 1))}
      </p>
      <form
        class="hanoi-editor"
        onSubmit={(event) => {
          event.preventDefault();
          if (isSound) onDone();
        }}
      >
        <label>
          {name}
          <input
            ref={field}
            value={text}
            aria-invalid={!isSound}
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => edit(event.currentTarget.value)}
          />
        </label>
        <Button onClick={onCancel}>{say.cancel}</Button>
        <Button type="submit" variant="primary" icon="check" aria-disabled={!isSound}>
          {say.done}
        </Button>
      </form>
    </>
  );
}
