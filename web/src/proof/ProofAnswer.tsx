import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, MessageText, Notice } from "../design";
import { historyKey } from "../play/historyKey";
import type { Result } from "../runtime";
import { updateProgress } from "../storage";
import { useWords } from "../text";
import { Blanks } from "./Blanks";
import { type AnswerProps, AnswerVersions, CheckButton, Outcome, useAnswerCheck } from "./Checking";
import { Levels } from "./Levels";
import { useLiteral } from "./literal";
import { Ordering } from "./Ordering";
import type { Proof, Work } from "./types";
import { Calculation, Writing } from "./Writing";
import { words } from "./words";
import { asWork, NO_WORK, stepAtLine, workText } from "./work";
import "./proof.css";

/** Shows why a false step, or a wrongly filled blank, is false. */
export type CounterExample = ComponentType<{ blanks: Work["trous"] }>;

interface Props extends AnswerProps {
  /** By the name of the mistake. Nothing, where these blanks give nothing to watch. */
  counterExample?(mistake: string, blanks: Work["trous"]): CounterExample | undefined;
}

/** A proof at the level that the teacher asks for, and at the further ones. */
export function ProofAnswer({ activity, question, counterExample }: Props) {
  const say = useWords(words);
  const proof = question.proof as Proof;
  const [level, setLevel] = useState(proof.asked);
  const stored = useLiteral(question, "proof.answer", (literal) => asWork(question, literal));
  const work = stored.value ?? NO_WORK;
  const change = (patch: Partial<Work>) =>
    stored.store(workText(question, { ...work, ...patch }, proof.asked));

  const source = stored.value ? workText(question, work, level) : stored.text;
  const checker = useAnswerCheck({ activity, question }, source, level === proof.asked);
  const { result } = checker;
  useEffect(() => {
    // Nothing fails a written proof, and its author may now compare it with the correction.
    if (result?.status === "unmarked") {
      updateProgress(question, ({ failures }) => ({ failures: Math.max(failures, 1) }));
    }
  }, [result]);

  const Example = result?.mistake && counterExample?.(result.mistake, work.trous);
  const outcome = (
    <Outcome checker={{ ...checker, result: result && withoutWhatIsMarked(result) }}>
      {Example && <Watch Example={Example} blanks={work.trous} />}
    </Outcome>
  );
  const typed = (key: "calcul" | "redaction") => ({
    proof,
    text: work[key].join("\n"),
    isJudged: result !== null,
    onChange: (text: string) => change({ [key]: text.split("\n") }),
  });
  const undo = level === "order" ? stored.undo : undefined;
  useUndoKey(undo);

  return (
    <div class="proof" data-level={level}>
      <div class="proof-heading">
        <h2>{say.yourProof}</h2>
        {undo && <Button small variant="quiet" icon="undo" label={say.undo} onClick={undo} />}
        <AnswerVersions question={question} />
        <CheckButton checker={checker} />
      </div>
      <Levels proof={proof} level={level} onChange={setLevel} />
      {stored.problem && (
        <Notice tone="warning">
          <MessageText text={stored.problem} />
        </Notice>
      )}
      {!stored.value && !stored.problem ? (
        <p class="muted" role="status">
          {say.reading}
        </p>
      ) : level === "order" ? (
        <Ordering
          steps={question.steps}
          indented={proof.indented}
          chosen={work.ordre}
          atFault={result?.line ? stepAtLine(source, work, result.line) : undefined}
          choose={(ordre) => change({ ordre })}
        >
          {outcome}
        </Ordering>
      ) : level === "complete" ? (
        <Blanks
          proof={proof}
          filled={work.trous}
          verdicts={result?.verdicts ?? {}}
          onChange={(trous) => change({ trous })}
        >
          {outcome}
        </Blanks>
      ) : level === "calculate" ? (
        <Calculation {...typed("calcul")}>{outcome}</Calculation>
      ) : (
        <Writing {...typed("redaction")}>{outcome}</Writing>
      )}
    </div>
  );
}

/** The tabs, and the marks beside each blank and each link, already say the rest. */
const withoutWhatIsMarked = (result: Result): Result => ({ ...result, verdicts: {}, remarks: [] });

function useUndoKey(undo?: () => void) {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      // A game in the statement has an undo of its own.
      if (historyKey(event) !== "undo" || (event.target as Element).closest(".prose")) return;
      event.preventDefault();
      undo?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

function Watch({ Example, blanks }: { Example: CounterExample; blanks: Work["trous"] }) {
  const say = useWords(words);
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button small icon="eye" onClick={() => setOpen(true)}>
        {say.watch}
      </Button>
      {isOpen && (
        <Dialog title={say.counterExample} onClose={() => setOpen(false)}>
          <Example blanks={blanks} />
        </Dialog>
      )}
    </div>
  );
}
