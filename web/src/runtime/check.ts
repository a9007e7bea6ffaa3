/** Checks answers, with a wall clock for what Python's budget of steps cannot interrupt. */

import type { Replay } from "../replay/types";
import { Crashed, Stopped, TimedOut } from "./errors";
import type { RunEvent } from "./interpreter";
import { pool } from "./pool";
import { runOnce } from "./session";
import { currentWords } from "./words";

/** The student's whole text, mended, and the lines of theirs that change. */
export interface Repair {
  code: string;
  lines: number[];
}

/** `recre.checker.results.Result`. */
export interface Result {
  id: string;
  status: "passed" | "failed" | "error" | "timeout" | "missing" | "unmarked";
  score: number;
  message: string;
  mistake: string | null;
  verdicts: Record<string, boolean>;
  remarks: string[];
  line: number | null;
  example: string | null;
  expected: string | null;
  obtained: string | null;
  picture: string | null;
  counts_as_try: boolean;
  replay: Replay | null;
  repair: Repair | null;
  /** For a written proof: what the student wrote, and how the teacher marks it. */
  review?: { text: string | null; rubric: { text: string; points: number }[] } | null;
  /** Set by the page, when checking this answer hung or killed Python. */
  fatal?: true;
}

export interface CheckParams {
  activity: string;
  questions: string[];
  source: string;
  earlier?: string[];
  remarks?: string[];
  replay?: boolean;
  repair?: boolean;
  alone?: boolean;
}

export type Checking = Promise<Result[]> & { stop(): void };

/** A backstop only: the checker's budget of steps comes first, and names the line that loops. */
const SECONDS_A_QUESTION = 8;

/** A question that hangs or kills Python gets a result that says so; the next ones still run. */
export function check(params: CheckParams, secondsAQuestion = SECONDS_A_QUESTION): Checking {
  const results = new Map<string, Result>();
  const unanswered = () => params.questions.filter((id) => !results.has(id));
  let round: Round | undefined;

  async function checkAll(): Promise<Result[]> {
    for (let [first] = unanswered(); first; [first] = unanswered()) {
      round = new Round({ ...params, questions: unanswered() }, results, secondsAQuestion);
      const fault = await round.fault;
      const [culprit] = unanswered();
      if (!fault) break;
      if (!culprit) break;
      const result = (await checkAlone(culprit)) ?? faultResult(culprit, fault, params.remarks);
      results.set(culprit, { ...result, fatal: true });
    }
    return params.questions.flatMap((id) => results.get(id) ?? []);
  }

  /** An earlier answer may be what ended Python, so ours take the place of the student's. */
  async function checkAlone(id: string): Promise<Result | undefined> {
    const followsOthers = params.earlier?.length || id !== params.questions[0];
    if (!followsOthers || params.repair) return undefined;
    const found = new Map<string, Result>();
    round = new Round({ ...params, questions: [id], alone: true }, found, secondsAQuestion);
    await round.fault;
    return found.get(id);
  }

  return Object.assign(checkAll(), { stop: () => round?.stop() });
}

/** Nobody waits for a check in the background, and it may hold a search. */
const SECONDS_IN_BACKGROUND = 30;

let lastInBackground: Promise<unknown> = Promise.resolve();

/**
 * A check that the student did not ask for. Such checks go one at a time, on an interpreter that
 * Run and Check do not need. `prepare` is called when its turn comes, and may give it up. It is
 * never stopped, since replacing a worker costs more than letting it finish.
 */
export function checkInBackground(prepare: () => CheckParams | null): Promise<Result | null> {
  const result = lastInBackground
    .then(() => pool.whenSpare())
    .then(async () => {
      const params = prepare();
      return (params && (await check(params, SECONDS_IN_BACKGROUND))[0]) ?? null;
    })
    .catch(() => null);
  lastInBackground = result;
  return result;
}

/** One interpreter's try at some questions. */
class Round {
  /** What the student's code did to end the round early, if it did. */
  readonly fault: Promise<TimedOut | Crashed | null>;
  readonly stop: () => void;
  private silentSeconds = 0;
  private clock?: number;

  constructor(
    params: CheckParams,
    results: Map<string, Result>,
    private readonly patience: number,
  ) {
    const onEvent = (event: RunEvent) => {
      if (event.type !== "result") return;
      results.set(event.result.id, event.result);
      this.silentSeconds = 0;
    };
    const request = { route: "exercise.check", params, onEvent };
    const run = runOnce<Result[]>(request, "clean", () => this.startClock());
    this.stop = run.stop;
    this.fault = run.result
      .then((all) => {
        for (const result of all) results.set(result.id, result);
        return null;
      })
      .catch((error) => this.blame(error))
      .finally(() => clearInterval(this.clock));
  }

  /** Counts ticks rather than reading the time, so that a laptop that slept is not blamed. */
  private startClock(): void {
    this.clock = setInterval(() => {
      if (++this.silentSeconds >= this.patience) this.stop();
    }, 1000);
  }

  private blame(error: unknown): TimedOut | Crashed {
    if (error instanceof Stopped && this.silentSeconds >= this.patience) {
      return new TimedOut(currentWords().timedOut);
    }
    // Before the clock starts, a crash is Python failing to load: no verdict on the answer.
    if (error instanceof Crashed && this.clock !== undefined) return error;
    throw error;
  }
}

function faultResult(id: string, fault: TimedOut | Crashed, remarks: string[] = []): Result {
  return {
    id,
    status: fault instanceof TimedOut ? "timeout" : "error",
    score: 0,
    message: fault.message,
    mistake: null,
    verdicts: {},
    remarks,
    line: null,
    example: null,
    expected: null,
    obtained: null,
    picture: null,
    counts_as_try: true,
    replay: null,
    repair: null,
  };
}
