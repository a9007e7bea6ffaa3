import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../design";
import { useWords } from "../text";
import { words } from "./words";
import "./figure.css";

interface FigureProps {
  /** Fields and buttons, above the drawing and never on paper. */
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function Figure({ controls, children }: FigureProps) {
  return (
    <div class="proof-figure">
      {controls && <div class="proof-controls screen-only">{controls}</div>}
      {children}
    </div>
  );
}

interface FieldProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** Only reports whole numbers within its bounds, whatever is being typed. */
export function NumberField({ label, value, least, most, onChange }: FieldProps) {
  const say = useWords(words);
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const nearest = (wanted: number) => Math.min(Math.max(Math.round(wanted), least), most);
  const choose = (wanted: number) => onChange(nearest(wanted));
  // For fingers: the keyboard has the field's own arrows.
  const nudge = (icon: "minus" | "plus", wanted: number) => (
    <Button
      small
      variant="quiet"
      icon={icon}
      label={say[icon]}
      tabIndex={-1}
      disabled={wanted < least || wanted > most}
      onClick={() => choose(wanted)}
    />
  );
  return (
    <span class="proof-number">
      <label for={id}>{label}</label>
      {nudge("minus", value - 1)}
      <input
        id={id}
        type="number"
        min={least}
        max={most}
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          const { value: text, validity } = currentTarget;
          // The field never shows a number that the figure does not.
          if (text && !validity.valid) currentTarget.value = String(nearest(Number(text)));
          setTyped(currentTarget.value);
          if (text) choose(Number(text));
        }}
        onBlur={() => setTyped(null)}
      />
      {nudge("plus", value + 1)}
    </span>
  );
}
