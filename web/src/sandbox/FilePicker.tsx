import { useState } from "preact/hooks";
import { Button, Confirm, Dialog } from "../design";
import { useWords } from "../text";
import { isProgram } from "./folder";
import type { Files } from "./useFiles";
import { words } from "./words";

const options = (names: string[]) =>
  names.map((name) => (
    <option key={name} value={name}>
      {name}
    </option>
  ));

/** Chooses, renames or deletes one of the student's files. */
export function FilePicker({ files }: { files: Files }) {
  const say = useWords(words);
  const [dialog, setDialog] = useState<"rename" | "remove" | null>(null);
  const close = () => setDialog(null);
  const { name } = files.current;
  const programs = files.names.filter(isProgram);
  const data = files.names.filter((each) => !isProgram(each));

  function rename(event: SubmitEvent) {
    event.preventDefault();
    files.rename(String(new FormData(event.currentTarget as HTMLFormElement).get("name")));
    close();
  }

  return (
    <div class="sandbox-picker">
      <select
        aria-label={say.program}
        value={name}
        onChange={(event) => files.choose(event.currentTarget.value)}
      >
        {data.length === 0 ? (
          options(programs)
        ) : (
          <>
            <optgroup label={say.programs}>{options(programs)}</optgroup>
            <optgroup label={say.data}>{options(data)}</optgroup>
          </>
        )}
      </select>
      <Button
        small
        variant="quiet"
        icon="edit"
        label={say.rename}
        onClick={() => setDialog("rename")}
      />
      <Button
        small
        variant="quiet"
        icon="trash"
        label={say.remove}
        onClick={() => setDialog("remove")}
      />
      {dialog === "rename" && (
        <Dialog title={say.rename} onClose={close}>
          <form class="sandbox-rename" onSubmit={rename}>
            <input
              name="name"
              aria-label={say.name}
              defaultValue={name}
              required
              pattern=".*\S.*"
              maxLength={80}
            />
            <Button type="submit" variant="primary">
              {say.rename}
            </Button>
          </form>
        </Dialog>
      )}
      {dialog === "remove" && (
        <Confirm
          title={say.removeTitle(name)}
          action={say.remove}
          onConfirm={files.remove}
          onClose={close}
        >
          <p>{say.removeBody}</p>
        </Confirm>
      )}
    </div>
  );
}
