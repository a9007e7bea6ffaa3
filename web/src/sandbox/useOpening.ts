import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../text";
import { wholeFolder } from "./folder";
import { likelyMain, NoRoom, openFile } from "./opening";
import type { Files } from "./useFiles";
import { words } from "./words";

export interface Opening {
  /** The name of the file that is being read. */
  awaited: string | null;
  problems: string[];
  /** What was added, and the file to offer if it was not shown. */
  news: { text: string; offered?: string } | null;
  open(chosen: File[]): Promise<void>;
  dismiss(): void;
}

/** Reading may wait for Python. A student who has gone on working meanwhile is left to it. */
export function useOpening(files: Files): Opening {
  const say = useWords(words);
  const [awaited, setAwaited] = useState<string | null>(null);
  const [problems, setProblems] = useState<string[]>([]);
  const [news, setNews] = useState<Opening["news"]>(null);
  const interactions = useRef(0);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    for (const type of ["keydown", "pointerdown", "beforeinput"])
      addEventListener(type, () => interactions.current++, options);
    return () => listening.abort();
  }, []);

  function dismiss() {
    setProblems([]);
    setNews(null);
  }

  async function open(chosen: File[]) {
    dismiss();
    files.hold();
    const before = interactions.current;
    const [added, faults]: [string[], string[]] = [[], []];
    for (const file of chosen) {
      setAwaited(file.name);
      try {
        const opened = await openFile(file, files.profile);
        added.push(...opened.names);
        faults.push(...opened.problems);
      } catch (error) {
        faults.push(error instanceof NoRoom ? say.noRoom(file.name) : (error as Error).message);
      }
    }
    setAwaited(null);
    setProblems(faults);
    const main = likelyMain(added, wholeFolder(files.profile));
    if (!main) return;
    const text = added.length > 1 ? say.addedMany(added.length) : say.added(main);
    if (interactions.current !== before) return setNews({ text, offered: main });
    files.choose(main);
    if (added.length > 1) setNews({ text });
  }

  return { awaited, problems, news, open, dismiss };
}
