import { Icon } from "../../design";
import type { Listed, Standing, Step } from "../../storage";
import { useWords } from "../../text";
import { words } from "./words";
import "./progress.css";

/** A question's number in a ring: dashed once started, with a tick once passed. */
export function Badge({ number, standing }: { number: number; standing: Standing }) {
  return (
    <span class={`step-badge step-${standing}`}>
      {number}
      {standing === "passed" && <Icon name="check" />}
    </span>
  );
}

export function ProgressBar({ steps }: { steps: Step<Listed>[] }) {
  const say = useWords(words);
  const passed = steps.filter(({ standing }) => standing === "passed").length;
  return (
    <div class="step-progress">
      <span class="step-segments">
        {steps.map(({ question, standing }) => (
          <span key={question.id} class={`step-${standing}`} />
        ))}
      </span>
      {passed ? say.progress(passed, steps.length) : say.count(steps.length)}
    </div>
  );
}
