import { useId } from "preact/hooks";
import { useWords } from "../text";
import type { Level, Proof } from "./types";
import { words } from "./words";

interface Props {
  proof: Proof;
  level: Level;
  onChange(level: Level): void;
}

/** An easier level than the one asked for would give its answer away, and is not offered. */
export function Levels({ proof: { levels, asked }, level, onChange }: Props) {
  const say = useWords(words);
  const name = useId();
  const offered = levels.slice(levels.indexOf(asked));
  if (offered.length < 2) return null;
  return (
    <div class="screen-only">
      <fieldset class="proof-levels">
        <legend class="visually-hidden">{say.level}</legend>
        {offered.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name={name}
              checked={each === level}
              onChange={() => onChange(each)}
            />
            {say.levels[each]}
          </label>
        ))}
      </fieldset>
      {level !== asked && <p class="proof-note muted">{say.further(say.levels[asked])}</p>}
    </div>
  );
}
