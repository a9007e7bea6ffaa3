/** Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z, unless a field or a dialog has a use for them. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | null {
  const isTaken = (event.target as Element).closest("input, textarea, [contenteditable], dialog");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented || isTaken) {
    return null;
  }
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}
