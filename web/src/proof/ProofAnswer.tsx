import type { ComponentType } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Html } from "../content/types";
import { Button, Dialog, Icon, Prose } from "../design";
import { useAnswer } from "../storage";
import { useWords } from "../text";
import { ReorderableList } from "../workbench/reorder/ReorderableList";
import { type AnswerProps, AnswerVersions, CheckButton, Outcome, useAnswerCheck } from "./Checking";
import { readProof, stepAtLine, writeProof } from "./proofText";
import { words } from "./words";
import "./proof.css";

/** Shows why a false step is false. */
export type CounterExample = ComponentType;

interface Props extends AnswerProps {
  /** By the name of the mistake. */
  counterExamples?: Record<string, CounterExample>;
}

/** The proof so far, to put in order, above the steps that are left to choose from. */
export function ProofAnswer({ activity, question, counterExamples = {} }: Props) {
  const say = useWords(words);
  const id = useId();
  const [text, setText] = useAnswer(question);
  const chosen = readProof(question, text);
  const offered = Object.keys(question.steps).filter((label) => !chosen.includes(label));
  const choose = (labels: string[]) => setText(writeProof(question, labels));

  const checker = useAnswerCheck({ activity, question }, writeProof(question, chosen));
  const { line, mistake } = checker.result ?? {};
  const atFault = line ? stepAtLine(question, chosen, line) : undefined;
  const Example = counterExamples[mistake ?? ""];

  const [announcement, announce] = useState("");
  const [root, focusNext] = useFocusAfterRemoval();
  const add = (label: string, index: number) => {
    focusNext(".proof-add", index);
    choose([...chosen, label]);
    announce(say.added(label, chosen.length + 1));
  };
  const remove = (label: string, index: number) => {
    focusNext(".proof-remove", index);
    choose(chosen.toSpliced(index, 1));
    announce(say.removed(label));
  };
  const step = (label: string) => (
    <Step id={`${id}-${label}`} label={label} html={question.steps[label] ?? ""} />
  );

  return (
    <div ref={root} class="proof">
      <div class="proof-heading">
        <h2>{say.yourProof}</h2>
        <AnswerVersions question={question} />
        <CheckButton checker={checker} />
      </div>
      {chosen.length === 0 ? (
        <p class="proof-empty muted">{say.empty}</p>
      ) : (
        <ReorderableList
          label={say.yourProof}
          items={chosen}
          onChange={choose}
          keyOf={(label) => label}
          nameOf={say.step}
        >
          {(label, index) => (
            <div class={label === atFault ? "proof-row proof-at-fault" : "proof-row"}>
              {step(label)}
              {label === atFault && (
                <strong class="proof-flag">
                  <Icon name="warning" /> {say.atFault}
                </strong>
              )}
              <Button
                small
                variant="quiet"
                class="proof-remove"
                icon="close"
                label={say.remove(label)}
                aria-describedby={`${id}-${label}`}
                onClick={() => remove(label, index)}
              />
            </div>
          )}
        </ReorderableList>
      )}
      <Outcome checker={checker}>{Example && <Watch Example={Example} />}</Outcome>

      {offered.length > 0 && <h2>{say.offered}</h2>}
      <ul class="proof-offered" aria-label={say.offered}>
        {offered.map((label, index) => (
          <li key={label} class="proof-row">
            {step(label)}
            <button
              type="button"
              class="proof-add"
              aria-label={say.add(label)}
              aria-describedby={`${id}-${label}`}
              onClick={() => add(label, index)}
            >
              <Icon name="plus" />
            </button>
          </li>
        ))}
      </ul>
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
    </div>
  );
}

function Step({ id, label, html }: { id: string; label: string; html: Html }) {
  return (
    <>
      <span class="proof-label">{label}</span>
      <div id={id} class="proof-text">
        <Prose html={html} />
      </div>
    </>
  );
}

function Watch({ Example }: { Example: CounterExample }) {
  const say = useWords(words);
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button small icon="eye" onClick={() => setOpen(true)}>
        {say.watch}
      </Button>
      {isOpen && (
        <Dialog title={say.counterExample} onClose={() => setOpen(false)}>
          <Example />
        </Dialog>
      )}
    </div>
  );
}

/** A step takes its button with it to the other list: the focus goes to the nearest one left. */
function useFocusAfterRemoval() {
  const root = useRef<HTMLDivElement>(null);
  const wanted = useRef<[selector: string, index: number] | null>(null);
  useLayoutEffect(() => {
    if (!wanted.current || !root.current) return;
    const [selector, index] = wanted.current;
    wanted.current = null;
    const buttons = [...root.current.querySelectorAll<HTMLElement>(selector)];
    (buttons[index] ?? buttons.at(-1) ?? root.current.querySelector("button"))?.focus();
  });
  const focusNext = (selector: string, index: number) => {
    wanted.current = [selector, index];
  };
  return [root, focusNext] as const;
}
