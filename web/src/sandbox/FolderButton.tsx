import { useState } from "preact/hooks";
import { Button, Confirm, Dialog, MessageText, Notice, saveFile } from "../design";
import { bytesOf } from "../storage";
import { useWords } from "../text";
import { sizeOf, totalSize } from "./folder";
import type { Files } from "./useFiles";
import { words } from "./words";

/** Lists every file, and downloads or empties the whole folder. */
export function FolderButton({ files }: { files: Files }) {
  const say = useWords(words);
  const [dialog, setDialog] = useState<"list" | "empty" | null>(null);
  const close = () => setDialog(null);
  return (
    <>
      <Button small variant="quiet" icon="folder" onClick={() => setDialog("list")}>
        {say.folder}
      </Button>
      {dialog === "list" && (
        <FolderDialog files={files} onClose={close} onEmpty={() => setDialog("empty")} />
      )}
      {dialog === "empty" && (
        <Confirm
          title={say.emptyTitle}
          action={say.empty}
          onConfirm={files.removeAll}
          onClose={close}
        >
          <p>{say.emptyBody}</p>
        </Confirm>
      )}
    </>
  );
}

interface Props {
  files: Files;
  onClose(): void;
  onEmpty(): void;
}

function FolderDialog({ files, onClose, onEmpty }: Props) {
  const say = useWords(words);
  const [hasFailed, setHasFailed] = useState(false);
  const folder = files.all();
  const entries = Object.entries(folder);

  async function download() {
    const { zipOf } = await import("../shell/transfer/archive");
    const zip = zipOf(entries.map(([name, content]) => [name, bytesOf(content)]));
    saveFile(say.zipName, zip, "application/zip");
  }

  function show(name: string) {
    files.choose(name);
    onClose();
  }

  const actions = (
    <>
      <Button variant="quiet" icon="trash" onClick={onEmpty}>
        {say.empty}
      </Button>
      <Button
        variant="primary"
        icon="download"
        onClick={() => download().catch(() => setHasFailed(true))}
      >
        {say.downloadZip}
      </Button>
    </>
  );
  return (
    <Dialog title={say.folder} onClose={onClose} actions={actions}>
      <p>
        <MessageText text={say.folderHelp} />
      </p>
      <ul class="sandbox-files">
        {entries.map(([name, content]) => (
          <li key={name}>
            <button type="button" onClick={() => show(name)}>
              <code>{name}</code> <span>{say.size(sizeOf(content))}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="sandbox-usage">{say.usage(entries.length, say.size(totalSize(folder)))}</p>
      {hasFailed && <Notice tone="danger">{say.noZip}</Notice>}
    </Dialog>
  );
}
