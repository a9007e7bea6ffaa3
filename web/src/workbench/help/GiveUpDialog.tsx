import { Button, Dialog } from "../../design";
import { useWords } from "../../text";
import { words } from "./words";

interface Props {
  title: string;
  body: string;
  action: string;
  onGiveUp(): void;
  onClose(): void;
}

/** Asks before help that gives the answer away. */
export function GiveUpDialog({ title, body, action, onGiveUp, onClose }: Props) {
  const say = useWords(words);
  const actions = (
    <>
      <Button onClick={onClose}>{say.keepTrying}</Button>
      <Button variant="primary" onClick={onGiveUp}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{body}</p>
    </Dialog>
  );
}
