import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Activity } from "../../content/types";
import { Button } from "../../design";
import { OpenDialog } from "./OpenDialog";

/** `here` is the activity on screen, if any. */
export function OpenButton({
  here,
  ...button
}: ComponentProps<typeof Button> & { here?: Activity }) {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    setFile(input.files?.[0]);
    // Otherwise, choosing the same file again would do nothing.
    input.value = "";
  };
  return (
    <>
      <Button {...button} icon="folder" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept=".py,.ipynb,.txt,.zip" hidden onChange={pick} />
      {file && <OpenDialog file={file} here={here} onClose={() => setFile(undefined)} />}
    </>
  );
}
