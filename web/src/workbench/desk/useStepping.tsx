import { useState } from "preact/hooks";
import type { View } from "../../activities/view";
import { hasLines, type RecordedRun, Stepping } from "../../stepping";
import { useWords } from "../../text";
import type { Checker } from "../useCheck";
import type { Program } from "../useProgram";
import { words } from "./words";

/** A recorded run opens by itself, and a check's failing case on request. */
export function useStepping(program: Program, checker?: Checker, State?: View["State"]) {
  const say = useWords(words);
  const [closed, setClosed] = useState<RecordedRun | null>(null);
  const [replayed, setReplayed] = useState<RecordedRun | null>(null);
  const { recorded, screen } = program;
  const run = replayed ?? (recorded === closed ? null : recorded);

  function close() {
    setClosed(recorded);
    setReplayed(null);
  }

  const { result, outcome } = checker ?? {};
  const recording = outcome?.replay?.recording;
  function replayCase() {
    if (!result || !outcome || !recording) return;
    const { example, expected, message, status } = result;
    const subject = example ? say.replayed(example, expected) : undefined;
    const fault = status === "passed" || recording.stopped ? undefined : message;
    setReplayed({ recording, source: outcome.source, subject, fault });
  }

  return {
    view: run && <Stepping {...{ run, State, screen }} onClose={close} />,
    replayCase: hasLines(recording) ? replayCase : undefined,
    reopen: recorded ? () => setClosed(null) : undefined,
  };
}
