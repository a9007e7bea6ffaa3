import { useState } from "preact/hooks";
import { MessageText, Notice } from "../design";
import { useLanguage } from "../text";
import { asRefusal, type Refusal } from "./api";
import { explain } from "./words";

/** Runs what the user asked of the server. `problem` is the notice to show if it refused. */
export function useAction() {
  const language = useLanguage();
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  async function run(task: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setRefusal(null);
    await task().catch((error) => setRefusal(asRefusal(error)));
    setBusy(false);
  }

  /** For a form's `onSubmit`. `field` gives what was typed. */
  const submitting =
    (task: (field: (name: string) => string) => Promise<unknown>) => (event: Event) => {
      event.preventDefault();
      const form = new FormData(event.currentTarget as HTMLFormElement);
      if (!isBusy) run(() => task((name) => String(form.get(name) ?? "").trim()));
    };

  const problem = refusal && (
    <Notice tone="danger">
      <MessageText text={explain(refusal, language)} />
    </Notice>
  );
  return { run, submitting, isBusy, refusal, problem };
}
