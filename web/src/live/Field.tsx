interface Props {
  label: string;
  name: string;
  initial?: string;
  kind?: "text" | "code" | "secret";
  optional?: boolean;
}

/** A shared computer must not suggest it to the next person. */
export function Field({ label, name, initial, kind = "text", optional }: Props) {
  return (
    <label class="live-field" data-kind={kind}>
      {label}
      <input
        type={(kind === "secret" ? "password" : "text") as "text"}
        name={name}
        defaultValue={initial}
        required={!optional}
        maxLength={100}
        autocomplete="off"
        spellcheck={false}
      />
    </label>
  );
}
