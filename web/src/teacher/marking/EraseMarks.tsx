import { useState } from "preact/hooks";
import { Button, Confirm } from "../../design";
import { useWords } from "../../text";
import { reloadMarks } from "../desk";
import { eraseBrowserMarks, hasBrowserMarks } from "./store";
import { markingWords } from "./words";

/** For a teacher who leaves a shared computer. */
export function EraseMarks() {
  const words = useWords(markingWords);
  const [isAsking, setAsking] = useState(false);
  if (!hasBrowserMarks()) return null;
  const erase = () => {
    eraseBrowserMarks();
    reloadMarks();
  };
  return (
    <p class="muted">
      {words.kept}{" "}
      <Button small variant="quiet" icon="trash" onClick={() => setAsking(true)}>
        {words.erase}
      </Button>
      {isAsking && (
        <Confirm
          title={words.erase}
          action={words.erase}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          {words.eraseWarning}
        </Confirm>
      )}
    </p>
  );
}
