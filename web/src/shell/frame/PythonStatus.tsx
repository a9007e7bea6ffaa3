import { Button, Notice } from "../../design";
import { retry, usePercentLoaded, useRuntimeStatus } from "../../runtime";
import { useWords } from "../../text";
import { words } from "./words";

export function PythonLoading() {
  const say = useWords(words);
  const status = useRuntimeStatus();
  return (
    <span class="frame-python" role="status" data-python={status}>
      {(status === "loading" || status === "slow") && <Progress />}
      {status === "ready" && <span class="visually-hidden">{say.pythonReady}</span>}
    </span>
  );
}

function Progress() {
  const say = useWords(words);
  const percent = usePercentLoaded();
  const isArriving = percent < 100;
  return (
    <>
      <span class="frame-spinner" />
      <span class="frame-python-words">
        {say.pythonLoading}
        {isArriving && <span aria-hidden="true"> {say.percent(percent)}</span>}
      </span>
      {isArriving && (
        // A screen reader would otherwise announce each percent.
        <progress max={100} value={percent} aria-label={say.pythonDownload} aria-live="off" />
      )}
    </>
  );
}

export function PythonFailure() {
  const say = useWords(words);
  const status = useRuntimeStatus();
  if (status !== "failed" && status !== "slow") return null;
  const again = (
    <Button small icon="reset" onClick={() => retry()}>
      {say.retry}
    </Button>
  );
  return (
    <Notice tone={status === "failed" ? "danger" : "info"} actions={again}>
      {status === "failed" ? say.pythonFailed : say.pythonSlow}
    </Notice>
  );
}
