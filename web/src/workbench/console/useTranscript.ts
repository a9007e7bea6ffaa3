import { useMemo, useState } from "preact/hooks";
import { append, EMPTY, type Entry, isOutput } from "./transcript";

const MILLISECONDS_BETWEEN_REDRAWS = 50;

/** Output that follows closely on other output waits its turn, so a flood redraws seldom. */
export function useTranscript() {
  const [transcript, setTranscript] = useState(EMPTY);
  const actions = useMemo(() => {
    let waiting: Entry[] = [];
    let timer: number | undefined;

    function flush() {
      const news = waiting;
      waiting = [];
      clearTimeout(timer);
      timer = news.length ? setTimeout(flush, MILLISECONDS_BETWEEN_REDRAWS) : undefined;
      if (news.length) setTranscript((current) => append(current, news));
    }

    function print(entry: Entry) {
      const last = waiting.at(-1);
      if (last?.kind === entry.kind && isOutput(entry)) last.text += entry.text;
      else waiting.push({ ...entry });
      if (timer === undefined || !isOutput(entry)) flush();
    }

    function clear() {
      waiting = [];
      setTranscript(EMPTY);
    }

    return { print, clear };
  }, []);
  return { transcript, ...actions };
}
