import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Confirm, MessageText, Notice } from "../../design";
import { useWords } from "../../text";
import { changeMarks, offerMarks, readOfferedMarks } from "../desk";
import type { ImportedMarks } from "../grading";
import { markingWords } from "./words";

export function ImportButton() {
  const words = useWords(markingWords);
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="quiet" icon="upload" onClick={() => input.current?.click()}>
        {words.import}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".csv,text/csv"
        hidden
        onChange={({ currentTarget }) => {
          offerMarks(currentTarget.files?.[0] ?? null);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** Takes in the marks of a file, and asks first if they would replace different ones. */
export function MarksImport({ file }: { file: File | null }) {
  const words = useWords(markingWords);
  const [pending, setPending] = useState<ImportedMarks | null>(null);
  const [told, tell] = useState<{ isRefusal?: boolean; lines: string[] } | null>(null);

  function take({ marks, notices }: ImportedMarks): void {
    changeMarks(marks);
    tell({ lines: [words.imported(Object.keys(marks).length), ...notices] });
  }

  useEffect(() => {
    if (!file) return;
    tell(null);
    readOfferedMarks(file).then(
      (imported) => (imported.replaced > 0 ? setPending(imported) : take(imported)),
      (failure: Error) => tell({ isRefusal: true, lines: [failure.message] }),
    );
  }, [file]);

  return (
    <>
      {told && (
        <Notice tone={told.isRefusal ? "danger" : undefined}>
          {told.lines.map((line) => (
            <p key={line}>
              <MessageText text={line} />
            </p>
          ))}
        </Notice>
      )}
      {pending && (
        <Confirm
          title={words.import}
          action={words.replace}
          onConfirm={() => take(pending)}
          onClose={() => setPending(null)}
        >
          <p>{words.wouldReplace(pending.replaced)}</p>
        </Confirm>
      )}
    </>
  );
}
