import { useRef, useState } from "preact/hooks";
import { Button, Dialog, MessageText, Notice } from "../design";
import { useRecords, writeFile } from "../storage";
import { useWords } from "../text";
import { EXTENSIONS, imageNames, LIMIT_MEGABYTES, storeImage } from "./images";
import { words } from "./words";

/** Opens the list of the files that `image(...)` can draw. */
export function ImagesButton() {
  const say = useWords(words);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small variant="quiet" onClick={() => setOpen(true)}>
        {say.images}
      </Button>
      {open && <ImagesDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function ImagesDialog({ onClose }: { onClose: () => void }) {
  const say = useWords(words);
  const images = useRecords(imageNames);
  const [refused, setRefused] = useState<string[]>([]);
  const chooser = useRef<HTMLInputElement>(null);

  async function add(input: HTMLInputElement) {
    const tooLarge = [];
    for (const file of input.files ?? []) {
      if (!(await storeImage(file))) tooLarge.push(file.name);
    }
    input.value = "";
    setRefused(tooLarge);
  }

  const actions = (
    <Button variant="primary" icon="plus" onClick={() => chooser.current?.click()}>
      {say.addImages}
    </Button>
  );
  return (
    <Dialog title={say.images} onClose={onClose} actions={actions}>
      <p>
        <MessageText text={say.imagesHelp} />
      </p>
      {refused.length > 0 && (
        <Notice tone="warning">{say.tooLarge(refused.join(", "), LIMIT_MEGABYTES)}</Notice>
      )}
      <ul class="screen-images">
        {images.map((name) => (
          <li key={name}>
            <code>{name}</code>
            <Button
              small
              variant="quiet"
              icon="trash"
              label={say.remove(name)}
              onClick={() => writeFile(name, null)}
            />
          </li>
        ))}
      </ul>
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        accept={EXTENSIONS.join()}
        onChange={(event) => add(event.currentTarget)}
      />
    </Dialog>
  );
}
