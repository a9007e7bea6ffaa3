import type { ComponentChildren } from "preact";
import { Button, Dialog } from "../../design";
import { useWords } from "../../text";
import { useAction } from "../useAction";
import { words } from "../words";

interface Props {
  title: string;
  /** The words of the button that goes ahead. */
  action: string;
  isFinal?: boolean;
  onSubmit(field: (name: string) => string): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** It stays open, and says why, if the server refuses. */
export function FormDialog({ title, action, isFinal, onSubmit, onClose, children }: Props) {
  const { submitting, problem } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="live-stack" onSubmit={submitting((field) => onSubmit(field).then(onClose))}>
        {children}
        {problem}
        <div class="dialog-actions">
          <Button onClick={onClose}>{useWords(words).cancel}</Button>
          <Button type="submit" variant={isFinal ? "danger" : "primary"}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
