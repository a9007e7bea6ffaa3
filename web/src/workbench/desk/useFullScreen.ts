import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** For that long after Escape, CodeMirror lets Tab leave the editor. */
const TAB_MILLISECONDS = 2000;

/** Whether the desk fills the window. Escape then Tab only leaves the editor, and changes nothing. */
export function useFullScreen(): [isFull: boolean, toggle: () => void] {
  const [isFull, setFull] = useState(false);
  const current = useRef(isFull);
  current.current = isFull;

  useLayoutEffect(() => {
    let escaped: { time: number; wasFull: boolean } | null = null;
    function onKey({ key, target, timeStamp }: KeyboardEvent) {
      if (key === "Shift") return;
      if (key === "Tab" && escaped && timeStamp - escaped.time < TAB_MILLISECONDS) {
        setFull(escaped.wasFull);
      }
      const inEditor = target instanceof Element && target.closest(".cm-editor");
      escaped = key === "Escape" && inEditor ? { time: timeStamp, wasFull: current.current } : null;
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);

  return [isFull, () => setFull((full) => !full)];
}
