import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, Dialog } from "../../design";
import type { Profile } from "../../storage/profiles";
import { useWords } from "../../text";
import { words } from "./words";

const LONGEST_NAME = 40;

interface Props {
  title: string;
  explanation?: string;
  initial?: string;
  /** Profiles whose names are taken. */
  others?: Profile[];
  /** The words of the button that goes ahead, and a button to put beside it. */
  action?: string;
  alternative?: ComponentChildren;
  onName: (name: string) => void;
  onClose: () => void;
}

export function isNameTaken(name: string, profiles: Profile[]): boolean {
  return profiles.some((other) => other.name.toLowerCase() === name.toLowerCase());
}

export function NameDialog(props: Props) {
  const {
    title,
    explanation,
    initial = "",
    others = [],
    action,
    alternative,
    onName,
    onClose,
  } = props;
  const say = useWords(words);
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState("");
  const form = useId();

  const submit = (event: Event) => {
    event.preventDefault();
    const name = typed.trim().replace(/\s+/g, " ").normalize();
    if (!name) return setProblem(say.nameMissing);
    if (isNameTaken(name, others)) return setProblem(say.nameTaken);
    onName(name);
    onClose();
  };

  const actions = (
    <>
      {alternative}
      <Button variant="primary" type="submit" form={form}>
        {action ?? say.save}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      {explanation && <p class="muted">{explanation}</p>}
      <form id={form} class="profile-form" onSubmit={submit}>
        <label>
          {say.name}
          <input
            value={typed}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            aria-invalid={Boolean(problem)}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setProblem("");
            }}
          />
        </label>
        <p role="alert">{problem}</p>
      </form>
    </Dialog>
  );
}
