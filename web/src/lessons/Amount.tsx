import { useId } from "preact/hooks";
import "./amount.css";

interface Props {
  label: string;
  /** For screen readers, if the label alone is not enough. */
  name?: string;
  value: string;
  fault?: string;
  onInput(value: string): void;
}

/** Text rather than a number field, which takes a decimal comma in some browsers only. */
export function Amount({ label, name, value, fault, onInput }: Props) {
  const faultId = useId();
  return (
    <div class="amount">
      <label>
        {label}
        <input
          type="text"
          inputMode="decimal"
          value={value}
          aria-label={name}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault && faultId}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <Fault id={faultId} text={fault} />
    </div>
  );
}

export function Fault({ id, text }: { id?: string; text?: string }) {
  return text ? (
    <p id={id} class="amount-fault" role="alert">
      {text}
    </p>
  ) : null;
}
