import type { ComponentChildren, RefObject } from "preact";
import { useImperativeHandle, useRef, useState } from "preact/hooks";
import { Button, Notice } from "../../design";
import { Editor, type EditorHandle } from "../../editor/Editor";
import { usePlayer } from "../../replay/usePlayer";
import { endLastRun } from "../../runtime";
import { useWords } from "../../text";
import { useShortcuts } from "../shortcuts";
import type { Checker } from "../useCheck";
import type { Program } from "../useProgram";
import { toggleTests } from "../visibleTests";
import { Output, type Tab } from "./Output";
import { ShortcutHelp } from "./ShortcutHelp";
import { type Puzzle, Stage } from "./Stage";
import { useFullScreen } from "./useFullScreen";
import { words } from "./words";
import "./desk.css";

export interface DeskHandle {
  /** Replaces the student's text, and offers to undo that. */
  rewrite(change: (text: string) => string): void;
  goToLine(line: number): void;
}

interface Props {
  text: string;
  onChange(text: string): void;
  handle?: RefObject<DeskHandle | null>;
  program: Program;
  /** Shows a line of one of the free page's files. */
  onFile?(file: string, line: number): void;
  /** The free page has none of what follows. */
  checker?: Checker;
  afterResult?: ComponentChildren;
  puzzle?: Puzzle;
  tools?: ComponentChildren;
}

/** Where a program is written, run and watched: the editor, its output and the stage. */
export function Desk(props: Props) {
  const { text, onChange, handle, program, onFile, checker, afterResult, puzzle, tools } = props;
  const say = useWords(words);
  const editor = useRef<EditorHandle>(null);
  const card = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState<Tab>(checker ? "result" : "console");
  const [fullScreen, toggleFullScreen] = useFullScreen();
  const [rewritten, setRewritten] = useState<{ before: string; after: string } | null>(null);
  const currentText = () => editor.current?.text() ?? text;
  const goToLine = (line: number) => editor.current?.goToLine(line);

  function turnTo(output: Tab) {
    setTab(output);
    setRewritten(null);
  }

  const actions = {
    run() {
      checker?.stop();
      turnTo("console");
      program.run(currentText());
    },
    check:
      checker &&
      (() => {
        program.dismiss();
        endLastRun();
        turnTo("result");
        checker.check(currentText());
      }),
    tests: () => editor.current?.replace(toggleTests(currentText())),
    fullScreen: toggleFullScreen,
  };
  useShortcuts(actions);

  function stop() {
    program.stop();
    checker?.stop();
  }

  useImperativeHandle(handle ?? null, () => ({
    goToLine,
    rewrite(change) {
      const before = currentText();
      editor.current?.replace(change(before));
      if (currentText() !== before) setRewritten({ before, after: currentText() });
      // On a narrow screen, the button that asked for this is far above the editor.
      card.current?.scrollIntoView({ block: "nearest" });
    },
  }));

  // Line numbers mean nothing once the text has changed.
  const outcome = program.outcome ?? checker?.outcome;
  const isFresh = outcome?.source === text;
  const player = usePlayer(outcome?.replay ?? null);
  const busy = program.state !== "idle" || checker?.checking;

  return (
    <div class="desk-frame screen-only" data-full-screen={fullScreen}>
      <div class="desk">
        <div ref={card} class="desk-code card">
          <div class="desk-toolbar">
            <Button variant={checker ? "plain" : "primary"} icon="play" onClick={actions.run}>
              {say.run}
            </Button>
            {checker && (
              <Button variant="primary" icon="check" onClick={actions.check}>
                {say.check}
              </Button>
            )}
            <Button
              variant={busy ? "danger" : "quiet"}
              icon="stop"
              aria-disabled={!busy}
              onClick={stop}
            >
              <span class="desk-wordy">{say.stop}</span>
            </Button>
            <span class="desk-tools">
              {tools}
              <Button
                variant="quiet"
                class="desk-roomy"
                icon="expand"
                label={say.fullScreen}
                aria-pressed={fullScreen}
                onClick={actions.fullScreen}
              />
              <ShortcutHelp inQuestion={!!checker} />
            </span>
          </div>
          <Editor
            label={say.editor}
            {...{ text, onChange }}
            handle={editor}
            errorLine={isFresh ? outcome.line : null}
            currentLine={isFresh ? player?.line : null}
          />
          {rewritten?.after === text && (
            <Notice
              actions={
                <Button small icon="undo" onClick={() => editor.current?.replace(rewritten.before)}>
                  {say.undo}
                </Button>
              }
            >
              {say.replaced}
            </Notice>
          )}
          <Output
            {...{ tab, text, program, checker, afterResult, puzzle }}
            onTab={setTab}
            onLine={(line, file) => (file ? onFile?.(file, line) : goToLine(line))}
          />
        </div>
        <Stage {...{ program, player, puzzle }} />
      </div>
    </div>
  );
}
