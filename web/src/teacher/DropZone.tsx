import { useRef, useState } from "preact/hooks";
import { Button, Icon } from "../design";
import { LESSON_EXTENSION } from "../lessons/file";
import { useWords } from "../text";
import type { Classwork } from "./grading";
import { fromDrop, fromInput, nameOf, type Picked } from "./picking";
import { teacherWords } from "./words";

const PROGRAMS = ".py,.ipynb";

interface Props {
  classwork: Classwork;
  onPick(picked: Picked): void;
  onChange(change: Partial<Classwork>): void;
}

export function DropZone({ classwork, onPick, onChange }: Props) {
  const words = useWords(teacherWords);
  const [hovered, setHovered] = useState(false);
  const { work, worksheet } = classwork;
  return (
    <section
      class={`teacher-drop ${hovered ? "teacher-drop-hovered" : ""}`}
      aria-label={words.submissions}
      onDragOver={(event) => {
        event.preventDefault();
        setHovered(true);
      }}
      onDragLeave={() => setHovered(false)}
      onDrop={(event) => {
        event.preventDefault();
        setHovered(false);
        if (event.dataTransfer) fromDrop(event.dataTransfer).then(onPick);
      }}
    >
      <Icon name={work.size > 0 ? "folder" : "upload"} />
      <div class="teacher-row">
        <p class="teacher-drop-title">{work.size > 0 ? nameOf(work) : words.drop}</p>
        {work.size > 0 && (
          <Button
            variant="quiet"
            small
            icon="close"
            label={words.removeClass}
            onClick={() => onChange({ work: new Map(), worksheet: new Map() })}
          />
        )}
      </div>
      <div class="teacher-row">
        <Picker label={words.chooseZip} accept=".zip" primary={work.size === 0} onPick={onPick} />
        <Picker label={words.chooseFolder} onPick={onPick} />
        <Picker label={words.choosePrograms} accept={PROGRAMS} onPick={onPick} />
      </div>
      <div class="teacher-row">
        {worksheet.size > 0 ? (
          <>
            <span>{words.worksheet(nameOf(worksheet))}</span>
            <Button
              variant="quiet"
              small
              icon="close"
              label={words.removeWorksheet}
              onClick={() => onChange({ worksheet: new Map() })}
            />
          </>
        ) : (
          <Picker label={words.addWorksheet} accept=".csv" onPick={onPick} />
        )}
        <Picker label={words.addLesson} accept={LESSON_EXTENSION} onPick={onPick} />
      </div>
    </section>
  );
}

interface PickerProps {
  label: string;
  /** With none, it picks a folder. */
  accept?: ".zip" | ".csv" | typeof LESSON_EXTENSION | typeof PROGRAMS;
  primary?: boolean;
  onPick(picked: Picked): void;
}

function Picker({ label, accept, primary, onPick }: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  const isExtra = accept === ".csv" || accept === LESSON_EXTENSION;
  const variant = primary ? "primary" : isExtra ? "quiet" : "plain";
  return (
    <>
      <Button
        variant={variant}
        icon={isExtra ? "plus" : undefined}
        onClick={() => input.current?.click()}
      >
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        {...(accept ? { accept, multiple: !isExtra } : { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          onPick(fromInput(currentTarget.files ?? []));
          // So that choosing the same file again, once corrected, counts as a change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
