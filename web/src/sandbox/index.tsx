import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { links } from "../address";
import { Button, Icon, saveFile } from "../design";
import { bytesOf, contentOf, writeFile } from "../storage";
import { useWords } from "../text";
import { Desk, type DeskHandle } from "../workbench/desk/Desk";
import { type Program, useProgram } from "../workbench/useProgram";
import { DataFile } from "./DataFile";
import { Examples } from "./Examples";
import { FilePicker } from "./FilePicker";
import { FolderButton } from "./FolderButton";
import { hasRoomFor, isProgram, shownText } from "./folder";
import { OpeningNotices } from "./OpeningNotices";
import { type Files, useFiles } from "./useFiles";
import { useOpening } from "./useOpening";
import { words } from "./words";
import "./sandbox.css";

/** The free page: a folder of programs and data, with no question and no checker. */
export default function Sandbox() {
  const say = useWords(words);
  const files = useFiles();
  const opening = useOpening(files);
  const program = useFreeProgram(files);
  const { name, content, text } = files.current;
  const chooser = useRef<HTMLInputElement>(null);
  const desk = useRef<DeskHandle | null>(null);

  // What was opened is old news once a program runs, and the window needs the room.
  const isRunning = program.state !== "idle";
  useLayoutEffect(() => void (isRunning && opening.dismiss()), [isRunning]);

  const [wanted, setWanted] = useState<{ line: number } | null>(null);
  useLayoutEffect(() => void (wanted && desk.current?.goToLine(wanted.line)), [wanted]);
  function goTo(file: string, line: number) {
    if (!files.names.includes(file)) return;
    files.choose(file);
    setWanted({ line });
  }

  function open(input: HTMLInputElement) {
    opening.open([...(input.files ?? [])]);
    input.value = "";
  }

  const download = () =>
    saveFile(name.replace(/.*\//, ""), bytesOf(content), "application/octet-stream");

  return (
    <div class="sandbox page-fill">
      <div class="sandbox-bar">
        <h1>{say.title}</h1>
        <FilePicker files={files} />
        <div class="sandbox-actions">
          <Button
            small
            variant="quiet"
            icon="plus"
            onClick={() => files.add({ name: say.firstName, text: "" })}
          >
            {say.create}
          </Button>
          <Button small variant="quiet" icon="upload" onClick={() => chooser.current?.click()}>
            {say.open}
          </Button>
          <Button small variant="quiet" icon="download" onClick={download}>
            {say.download}
          </Button>
          <FolderButton files={files} />
          <Examples onChoose={files.add} />
          <a class="button button-quiet button-small" href={links.guide("davistk")}>
            <Icon name="book" /> {say.reference}
          </a>
        </div>
        <input
          ref={chooser}
          type="file"
          hidden
          multiple
          onChange={(event) => open(event.currentTarget)}
        />
      </div>
      <OpeningNotices opening={opening} onChoose={files.choose} />
      {/* Each file has its own undo history. */}
      {isProgram(name) && text !== null ? (
        <Desk
          key={name}
          {...{ text, program }}
          handle={desk}
          onChange={files.write}
          onFile={goTo}
        />
      ) : (
        <DataFile key={name} files={files} />
      )}
    </div>
  );
}

/** One for the whole folder, so that its console stays while other files are looked at. */
function useFreeProgram(files: Files): Program {
  const say = useWords(words);
  const { name, text } = files.current;
  return useProgram(text ?? "", () => ({ program: name, files: files.all() }), {
    name,
    texts: () =>
      Object.fromEntries(
        Object.entries(files.all())
          .filter(([other]) => isProgram(other))
          .map(([other, content]) => [other, shownText(content) ?? ""]),
      ),
    keep(written, base64) {
      // Measured first: decoding what a runaway loop wrote would freeze the page.
      if (base64 !== null && !hasRoomFor({ [written]: { base64 } }, files.profile))
        return say.notKept(written);
      writeFile(written, base64 === null ? null : contentOf(bytesOf({ base64 })), files.profile);
      return null;
    },
  });
}
