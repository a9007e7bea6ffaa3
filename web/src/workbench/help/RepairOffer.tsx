import { diffLines } from "diff";
import { useState } from "preact/hooks";
import type { Question } from "../../content/types";
import { Button, Dialog } from "../../design";
import { Listing } from "../../editor/Listing";
import { useProgress } from "../../storage";
import { useWords } from "../../text";
import { isOver, offersRepair } from "./access";
import { GiveUpDialog } from "./GiveUpDialog";
import { words } from "./words";

interface Props {
  question: Question;
  /** The student's text, and the same once mended. */
  source: string;
  mended: string;
  onApply(code: string): void;
}

/** The last degree of help for a wrong answer: the change, shown in the student's own code. */
export function RepairOffer({ question, source, mended, onApply }: Props) {
  const say = useWords(words);
  const [progress, update] = useProgress(question);
  const [isAsked, setAsked] = useState(false);
  const close = () => setAsked(false);
  if (!offersRepair(question, progress)) return null;

  function apply() {
    close();
    // The editor cannot take the focus until the dialog is gone.
    requestAnimationFrame(() => onApply(mended));
  }

  const actions = (
    <>
      <Button onClick={close}>{say.mendMyself}</Button>
      <Button variant="primary" icon="edit" onClick={apply}>
        {say.applyRepair}
      </Button>
    </>
  );
  return (
    <div class="repair">
      <Button small icon="eye" onClick={() => setAsked(true)}>
        {say.showRepair}
      </Button>
      {isAsked && !isOver(progress) && (
        <GiveUpDialog
          title={say.repairQuestion}
          body={`${say.repairCounts} ${say.giveUpBody}`}
          action={say.showRepair}
          onGiveUp={() => update({ gaveUp: true })}
          onClose={close}
        />
      )}
      {isAsked && isOver(progress) && (
        <Dialog title={say.repairTitle} actions={actions} onClose={close}>
          <p class="muted">{say.repairBody}</p>
          <Changes before={source} after={mended} />
        </Dialog>
      )}
    </div>
  );
}

interface Row {
  kind: "kept" | "removed" | "added";
  code: string;
  /** In the student's text. */
  line?: number;
}

const SIGNS = { kept: "", removed: "−", added: "+" };
const TAGS = { kept: "div", removed: "del", added: "ins" } as const;
const LINES_AROUND = 4;

function Changes({ before, after }: { before: string; after: string }) {
  const say = useWords(words);
  const rows = rowsOf(before, after);
  const isShown = (index: number) =>
    rows
      .slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1)
      .some(({ kind }) => kind !== "kept");
  return (
    <div class="repair-changes">
      {rows.map(({ kind, code, line }, index) => {
        if (!isShown(index)) return isShown(index - 1) && <div class="repair-gap">…</div>;
        const Tag = TAGS[kind];
        return (
          <Tag class="repair-row">
            <span class="muted">{line}</span>
            <span aria-hidden="true">{SIGNS[kind]}</span>
            {kind !== "kept" && <span class="visually-hidden">{say.changes[kind]}</span>}
            <Listing code={code} />
          </Tag>
        );
      })}
    </div>
  );
}

function rowsOf(before: string, after: string): Row[] {
  let line = 0;
  return diffLines(`${before.trimEnd()}\n`, `${after.trimEnd()}\n`).flatMap((part) =>
    part.value
      .slice(0, -1)
      .split("\n")
      .map((code): Row => {
        if (part.added) return { kind: "added", code };
        return { kind: part.removed ? "removed" : "kept", code, line: ++line };
      }),
  );
}
