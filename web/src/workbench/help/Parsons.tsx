import { useMemo, useState } from "preact/hooks";
import type { Activity, Question } from "../../content/types";
import { Button, Dialog, MessageText, Notice } from "../../design";
import { Listing } from "../../editor/Listing";
import { useStored } from "../../storage";
import { useWords } from "../../text";
import { ReorderableList } from "../reorder/ReorderableList";
import { useChecker } from "../useCheck";
import { firstMisfit, inOrder, lineOf, type Piece, piecesOf, shuffled } from "./pieces";
import { words } from "./words";

interface Props {
  activity: Activity;
  question: Question;
  solution: string;
  onTake(code: string): void;
  onClose(): void;
}

/** A Parsons problem. The real checker judges it, so every order that works is right. */
export function Parsons({ activity, question, solution, onTake, onClose }: Props) {
  const say = useWords(words);
  const start = useMemo(() => shuffled(piecesOf(solution)), [solution]);
  const [order, setOrder] = useStored<number[]>(`parsons/${question.id}`, []);
  const pieces = inOrder(start, order);
  const source = `${pieces.map(({ code }) => code).join("\n")}\n`;
  const place = activity.questions.findIndex(({ id }) => id === question.id);
  const { result, problem, checking, check, clear } = useChecker(activity, question, {
    // The reference answers, so that only the order can be at fault.
    prepare: () => ({
      earlier: activity.questions.slice(0, place).map((each) => each.solution ?? ""),
    }),
  });
  const [misfit, setMisfit] = useState(-1);
  const isRight = result?.status === "passed";

  function reorder(moved: Piece[]) {
    clear();
    setMisfit(-1);
    setOrder(moved.map(({ id }) => id));
  }

  function checkOrder() {
    const index = firstMisfit(pieces);
    setMisfit(index);
    if (index < 0) check(source);
  }

  function take() {
    onClose();
    // The editor cannot take the focus until the dialog is gone.
    requestAnimationFrame(() => onTake(source));
  }

  const complaint = misfit < 0 ? (problem ?? result?.message) : say.misfit(lineOf(pieces, misfit));
  const actions = (
    <>
      {complaint && (
        <Notice tone={isRight ? "success" : "warning"}>
          <MessageText text={isRight ? say.rightOrder : complaint} />
        </Notice>
      )}
      <Button
        variant="primary"
        icon={isRight ? "copy" : "check"}
        aria-disabled={checking}
        onClick={isRight ? take : checkOrder}
      >
        {isRight ? say.take : say.checkOrder}
      </Button>
    </>
  );

  return (
    <div class="parsons">
      <Dialog title={say.parsons} onClose={onClose} actions={actions}>
        <p>{say.parsonsBody}</p>
        <ReorderableList
          label={say.lines}
          items={pieces}
          onChange={reorder}
          keyOf={({ id }) => id}
          nameOf={({ code }) => code.trim()}
        >
          {({ code }, index) => (
            <>
              <span class="parsons-line">{lineOf(pieces, index)}</span>
              <Listing code={code} />
            </>
          )}
        </ReorderableList>
      </Dialog>
    </div>
  );
}
