import { useEffect, useState } from "preact/hooks";
import type { Activity, Question } from "../../content/types";
import { Button, Notice, useView } from "../../design";
import { Listing } from "../../editor/Listing";
import { ReplayView } from "../../replay/ReplayView";
import { usePlayer } from "../../replay/usePlayer";
import { hasLines, Stepping } from "../../stepping";
import { useWords } from "../../text";
import { Feedback } from "../../workbench/feedback/Feedback";
import { useChecker } from "../../workbench/useCheck";
import { words } from "./words";
import "./answer.css";

export interface Answer {
  activity: Activity;
  question: Question;
  source: string;
  earlier: string[];
}

/** An answer beside its verdict and its replay, both worked out in this browser. */
export function Replayed({ answer: { activity, question, source, earlier } }: { answer: Answer }) {
  const say = useWords(words);
  const State = useView(activity.view)?.State;
  const checker = useChecker(activity, question, { replay: true, prepare: () => ({ earlier }) });
  const [isStepping, setStepping] = useState(false);
  useEffect(() => checker.check(source), []);

  const { result, outcome, checking, problem } = checker;
  const isCurrent = outcome?.source === source;
  const player = usePlayer(outcome?.replay ?? null);
  const recording = outcome?.replay?.recording;
  const fault = result?.status === "passed" ? undefined : result?.message;
  return (
    <div class="board-replayed">
      <div class="live-stack">
        <div class="live-code">
          <Listing code={source} marked={isCurrent ? (player?.line ?? outcome.line) : null} />
        </div>
        {checking && (
          <p class="muted" role="status">
            {say.replaying}
          </p>
        )}
        {!checking && !isCurrent && (
          <Notice
            tone={problem ? "danger" : "info"}
            actions={
              <Button small onClick={() => checker.check(source)}>
                {say.replay}
              </Button>
            }
          >
            {problem ?? say.changedSince}
          </Notice>
        )}
        {result && (
          <Feedback result={result}>
            {hasLines(recording) && (
              <Button small icon="steps" onClick={() => setStepping(true)}>
                {say.stepThrough}
              </Button>
            )}
          </Feedback>
        )}
      </div>
      {player && <ReplayView player={player} State={State} />}
      {isStepping && recording && outcome && (
        <Stepping
          run={{ recording, source: outcome.source, fault }}
          State={State}
          onClose={() => setStepping(false)}
        />
      )}
    </div>
  );
}
