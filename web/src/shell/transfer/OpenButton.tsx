import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../design";
import { OpenDialog } from "./OpenDialog";

export function OpenButton(button: ComponentProps<typeof Button>) {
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
      {file && <OpenDialog file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
