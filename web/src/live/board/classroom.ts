/** The class as the teacher's routes give it. Python has decided who is stuck, and on what. */

import { useEffect } from "preact/hooks";
import type { Language } from "../../text";
import { asRefusal, call, type Hand, type Method, type Refusal, type Room } from "../api";
import { noteRoom } from "../room";
import { Signal, useSignal } from "../signal";
import { access, holdSecret } from "./access";

export interface Standing {
  state: "started" | "failing" | "stuck" | "passed";
  revision: number;
  failures: number;
  /** When the first of those failures came. */
  since: number | null;
}

export interface Student {
  id: number;
  name: string;
  group: string;
  has_code: boolean;
  seen: number | null;
  hand: Hand | null;
  /** By question id. */
  progress: Record<string, Standing | undefined>;
}

export interface Mistake {
  question: string;
  status: string;
  mistake: string | null;
  title: Record<Language, string> | null;
  message: string | null;
  students: number[];
}

export interface Collection {
  id: number;
  title: string;
  time: number;
}

export interface Classroom {
  now: number;
  code: string;
  room: Room;
  collections: Collection[];
  students: Student[];
  mistakes: Mistake[];
}

const POLL_MILLISECONDS = 1000;
/** A browser lets a hidden tab ask for news only once a minute. */
const PRESENT_MILLISECONDS = 75_000;

const latest = new Signal<{ classroom: Classroom | null; trouble: Refusal | null }>({
  classroom: null,
  trouble: null,
});

export const read = <T>(path: string) => call<T>(access.state.secret, "GET", path);

/** Resolves once the board shows the change. */
export async function change<T>(method: Method, path: string, body?: object): Promise<T> {
  const answer = await call<T>(access.state.secret, method, path, body);
  await refresh();
  return answer;
}

let asked = 0;

async function refresh(): Promise<void> {
  const turn = ++asked;
  try {
    const classroom = await read<Classroom>("class");
    if (turn !== asked) return;
    noteRoom(classroom.room);
    latest.update({ classroom, trouble: null });
  } catch (error) {
    const trouble = asRefusal(error);
    if (trouble.reason === "unknown_secret") holdSecret("");
    latest.update({ trouble });
  }
}

export function useClassroom() {
  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    async function poll() {
      await refresh();
      if (isWanted) timer = setTimeout(poll, POLL_MILLISECONDS);
    }
    poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
  return useSignal(latest);
}

export const isPresent = ({ seen }: Student, now: number): boolean =>
  seen !== null && now - seen < PRESENT_MILLISECONDS;

export const minutesSince = (time: number | null, now: number): number =>
  Math.floor((now - (time ?? now)) / 60_000);
