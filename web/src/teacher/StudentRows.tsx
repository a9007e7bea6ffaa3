import { useRef, useState } from "preact/hooks";
import { Button, MessageText } from "../design";
import { useLanguage, useWords } from "../text";
import { changeMarks } from "./desk";
import type { Grades } from "./grading";
import type { ClassMarks } from "./marking/book";
import { MarkingPanel } from "./marking/MarkingPanel";
import { markingWords } from "./marking/words";
import { teacherWords } from "./words";

interface Props {
  students: Grades["students"];
  marks: ClassMarks;
  /** Of their feedback, by `page`. */
  addresses: Record<string, string>;
}

/** Each student's grade. One row at a time opens on its marking panel. */
export function StudentRows({ students, marks, addresses }: Props) {
  const words = useWords(teacherWords);
  const marking = useWords(markingWords);
  const number = new Intl.NumberFormat(useLanguage()).format;
  const table = useRef<HTMLTableElement>(null);
  const [open, setOpen] = useState<{ key: string; at?: string } | null>(null);

  function close(index: number): void {
    setOpen(null);
    table.current?.querySelectorAll<HTMLElement>(".marking-cell button")[index]?.focus();
  }

  function move(index: number, step: number, at?: string): void {
    const next = students[index + step];
    if (next) setOpen({ key: next.key, at });
    else close(index);
  }

  return (
    <table ref={table}>
      <thead>
        <tr>
          <th scope="col">{words.student}</th>
          <th scope="col">{words.grade}</th>
          <th scope="col">
            <span class="visually-hidden">{marking.column}</span>
          </th>
        </tr>
      </thead>
      {students.map(({ key, name, id, team, grade, out_of, problem, page, subjects }, index) => {
        const isOpen = open?.key === key;
        return (
          <tbody key={key} class={isOpen ? "marking-open" : undefined}>
            <tr>
              <th scope="row">
                <a href={addresses[page]} target="_blank" rel="noopener">
                  {name}
                </a>{" "}
                <span class="muted">{[id && `(${id})`, team].filter(Boolean).join(" · ")}</span>
              </th>
              <td class={grade === null ? "teacher-problem" : undefined}>
                {grade === null ? (
                  <MessageText text={problem ?? ""} />
                ) : (
                  `${number(grade)} / ${number(out_of)}`
                )}
                {subjects.some((subject) => subject.is_outdated) ? (
                  <small class="teacher-problem">&nbsp;· {marking.isOutdated}</small>
                ) : (
                  subjects.some((subject) => subject.is_marked) && (
                    <small class="muted">&nbsp;· {marking.isMarked}</small>
                  )
                )}
              </td>
              <td class="marking-cell">
                <Button
                  small
                  variant="quiet"
                  icon={isOpen ? "close" : "edit"}
                  aria-expanded={isOpen}
                  onClick={() => setOpen(isOpen ? null : { key })}
                >
                  {isOpen ? marking.close : marking.mark}
                  <span class="visually-hidden"> {name}</span>
                </Button>
              </td>
            </tr>
            {isOpen && (
              <tr>
                <td colSpan={3}>
                  <MarkingPanel
                    name={name}
                    subjects={subjects}
                    marks={marks[key]}
                    startAt={open.at}
                    onChange={(changed) => changeMarks({ [key]: changed })}
                    onMove={(step, at) => move(index, step, at)}
                    onClose={() => close(index)}
                  />
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}
