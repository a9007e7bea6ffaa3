import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ProgramScreen, useScreen } from "../canvas";
import type { Replay } from "../replay/types";
import { type Run, type RunEvent, Stopped, start } from "../runtime";
import { hasLines, type RecordedRun, type Recording } from "../stepping";
import { useWords } from "../text";
import type { Entry, Transcript } from "./console/transcript";
import { useTranscript } from "./console/useTranscript";
import { words } from "./console/words";
import type { Outcome } from "./outcome";

/** What `recre.browser.exercise` answers to a run or to a line of the console. */
interface Reply {
  error: { message: string; line: number | null; file: string | null } | null;
  replay: Replay | null;
  more?: boolean;
}

export interface Program {
  /** `asking` while it waits in `input()`. */
  state: "idle" | "running" | "asking";
  prompt: ">>>" | "...";
  transcript: Transcript;
  outcome: Outcome | null;
  screen: ProgramScreen;
  /** Whether the console holds what an older text defined. */
  isStale: boolean;
  /** The last run, if it was recorded, once there is no more to record. */
  recorded: RecordedRun | null;
  run(source: string, options?: { record: boolean }): void;
  /** A line typed in the console: the answer to `input()`, or else a statement. */
  enter(line: string): void;
  stop(): void;
  /** Stops it, forgets its variables and clears the stage. */
  dismiss(): void;
}

/** Where a program lies among other files. */
export interface ProgramFolder {
  /** The program's own. */
  name: string;
  /** Those of every program, by name. */
  texts(): Record<string, string>;
  /** Stores a file that was written, or deletes it for null. Returns why it could not. */
  keep(name: string, base64: string | null): string | null;
}

/** The student's program, and the console that goes on from where it ended. */
export function useProgram(text: string, setting: () => object, folder?: ProgramFolder): Program {
  const say = useWords(words);
  const screen = useScreen();
  const [state, setState] = useState<Program["state"]>("idle");
  const [prompt, setPrompt] = useState<Program["prompt"]>(">>>");
  const { transcript, print, clear } = useTranscript();
  const [recorded, setRecorded] = useState<RecordedRun | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  /** The latest call to Python, and the text that its interpreter has loaded. */
  const live = useRef<{ run: Run<Reply>; source: string; name?: string } | null>(null);
  const unkept = useRef(new Set<string>());
  useLayoutEffect(() => () => live.current?.run.stop(), []);

  function onEvent(event: RunEvent) {
    if (event.type === "output") print({ kind: event.stream, text: event.text });
    else if (event.type === "input") setState("asking");
    else if (event.type === "canvas") screen.receive(event);
    else if (event.type === "note") print({ kind: "note", text: event.text });
    else if (event.type === "file") keep(event.name, event.base64);
    else if (event.type === "doctests") {
      const failures: (Omit<Entry, "kind" | "text"> & { message: string })[] = event.failures;
      print({ kind: failures.length ? "note" : "success", text: event.summary });
      for (const { message, ...facts } of failures)
        print({ kind: "error", text: message, ...facts, file: live.current?.name });
    }
  }

  function keep(name: string, base64: string | null) {
    const refusal = folder?.keep(name, base64);
    if (!refusal || unkept.current.has(name)) return;
    unkept.current.add(name);
    print({ kind: "error", text: refusal });
  }

  /** Follows a call to its end. Resolves to nothing if another has taken its place. */
  async function watch(run: Run<Reply>, source: string): Promise<Reply | Error | undefined> {
    const name = live.current?.name ?? folder?.name;
    const texts = folder?.texts();
    live.current = { run, source, name };
    screen.follow(run);
    setState("running");
    const reply = await run.result.catch((error: Error) => error);
    if (live.current?.run !== run) return;
    setState("idle");
    if (reply instanceof Error) {
      live.current = null;
      setPrompt(">>>");
      print({ kind: reply instanceof Stopped ? "note" : "error", text: reply.message });
      return reply;
    }
    const { error, replay, more } = reply;
    setPrompt(more ? "..." : ">>>");
    const file = error?.file ?? name;
    if (error) print({ kind: "error", text: error.message, line: error.line, file });
    const atFault = error?.file ? (texts?.[error.file] ?? "") : source;
    if (error?.line || replay) setOutcome({ source: atFault, line: error?.line ?? null, replay });
    return reply;
  }

  function dismiss() {
    live.current?.run.stop();
    live.current = null;
    screen.reset();
    setState("idle");
    setPrompt(">>>");
    setOutcome(null);
    setRecorded(null);
  }

  async function run(source: string, { record } = { record: false }) {
    dismiss();
    clear();
    unkept.current.clear();
    const files = folder?.texts();
    setOutcome({ source, line: null, replay: null });
    const recording: Recording = { scopes: [], events: [], stopped: null };
    let isOffered = false;

    function onRunEvent(event: RunEvent) {
      if (event.type !== "recording") return onEvent(event);
      const { scopes, events, stopped } = event;
      if (recording.events.length === 0 && !stopped && events.at(-1)?.[0] !== "end")
        print({ kind: "note", text: say.recording });
      Object.assign(recording, { scopes, stopped });
      for (const each of events) recording.events.push(each);
      // An endless loop can be studied while it turns. A game is not to be interrupted.
      isOffered = !!stopped && !screen.live && hasLines(recording);
      if (isOffered) setRecorded({ recording, source, files });
    }

    const params = { ...setting(), source, record };
    const reply = await watch(start("exercise.run", params, onRunEvent), source);
    if (!reply) return;
    const fault = reply instanceof Error ? reply : reply.error;
    if (!fault) print({ kind: "note", text: say.finished });
    if (!record || isOffered) return;
    if (reply instanceof Error) recording.stopped ??= "interrupted";
    const message = recording.stopped ? undefined : fault?.message;
    if (hasLines(recording)) setRecorded({ recording, source, files, fault: message });
    else if (!fault) print({ kind: "note", text: say.noStep });
  }

  function enter(line: string) {
    if (state === "asking") {
      print({ kind: "typed", text: `${line}\n` });
      setState("running");
      live.current?.run.send({ type: "line", text: line });
      return;
    }
    print({ kind: "typed", text: `${prompt} ${line}\n` });
    const source = live.current?.source ?? text;
    const call = live.current?.run.follow ?? start;
    watch(call("exercise.console", { ...setting(), source, line }, onEvent), source);
  }

  const stop = () => live.current?.run.stop();
  const isShown = live.current?.name === folder?.name;
  const isStale = state === "idle" && !!live.current && isShown && live.current.source !== text;
  const shown = { state, prompt, transcript, outcome, screen, isStale, recorded };
  return { ...shown, run, enter, stop, dismiss };
}
