import { useMemo } from "preact/hooks";
import { bytesOf, type FileContent } from "../storage";
import { useWords } from "../text";
import { sizeOf } from "./folder";
import type { Files } from "./useFiles";
import { words } from "./words";

/** Past this, a text area makes each key lag. */
const LONGEST_EDITED = 200_000;

/** A file that is not a program: text to edit, a picture, or at least its size. */
export function DataFile({ files }: { files: Files }) {
  const say = useWords(words);
  const { name, content, text } = files.current;
  const picture = name.match(/\.(png|gif|jpe?g|webp|bmp)$/i)?.[1];
  const shown = useMemo(() => text ?? (picture ? null : legacyText(content)), [content]);
  const isLong = shown !== null && shown.length > LONGEST_EDITED;
  const notes = [
    say.dataFile(say.size(sizeOf(content))),
    shown === null ? !picture && say.binary : text === null && say.legacy,
    isLong && say.long,
  ];
  return (
    <div class="sandbox-data card">
      <p>{notes.filter(Boolean).join(" · ")}</p>
      {shown !== null && (
        <textarea
          aria-label={say.contentOf(name)}
          value={shown.slice(0, LONGEST_EDITED)}
          readOnly={isLong || text === null}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => files.write(event.currentTarget.value)}
        />
      )}
      {picture && "base64" in content && (
        <img alt={name} src={`data:image/${picture};base64,${content.base64}`} />
      )}
    </div>
  );
}

/** Text as Windows saves it. Only shown: a program gets the file's own bytes. */
function legacyText(content: FileContent): string | null {
  const bytes = bytesOf(content);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16").decode(bytes);
  return bytes.some((byte) => byte < 9) ? null : new TextDecoder("windows-1252").decode(bytes);
}
