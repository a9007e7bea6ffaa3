/** The teacher's page: a class's files in, grades and reports out, all within the browser. */

import { useLayoutEffect, useState } from "preact/hooks";
import { links, useQuery } from "../address";
import { MessageText, Notice } from "../design";
import { readLesson } from "../lessons/file";
import { lessonFrom } from "../lessons/lesson";
import { useLanguage, useWords } from "../text";
import { ClassOnDesk } from "./ClassOnDesk";
import { DropZone } from "./DropZone";
import { changeClass, chooseLesson, offerMarks, useDesk } from "./desk";
import { EraseMarks } from "./marking/EraseMarks";
import { isTooLarge, MOST_MEGABYTES, type Picked, separate } from "./picking";
import { teacherWords } from "./words";

export default function Teacher() {
  const words = useWords(teacherWords);
  const { classwork } = useDesk(useLanguage());
  const [refusal, setRefusal] = useState<string | null>(null);
  const [query, setQuery] = useQuery();

  // A lesson in the address is taken once, so that coming back undoes no change to the form.
  useLayoutEffect(() => {
    if (!query.e) return;
    chooseLesson(lessonFrom(query));
    setQuery({});
  }, [query, setQuery]);

  async function pick(picked: Picked): Promise<void> {
    setRefusal(isTooLarge(picked) ? words.tooLarge(MOST_MEGABYTES) : null);
    if (isTooLarge(picked)) return;
    const { lesson, marks, ...classFiles } = separate(picked);
    try {
      if (lesson) chooseLesson(await readLesson(lesson));
    } catch (failure) {
      return setRefusal((failure as Error).message);
    }
    const parts = Object.entries(classFiles).filter(([, { size }]) => size > 0);
    // The desk may still hold a live class, whose server keeps its marks.
    const store = classFiles.work.size > 0 ? undefined : classwork.marks;
    if (parts.length > 0) changeClass({ ...Object.fromEntries(parts), marks: store });
    if (marks) offerMarks(marks);
  }

  return (
    <div class="page teacher">
      <h1>{words.title}</h1>
      <p class="teacher-lead">
        {words.lead} <a href={links.guide("teacher")}>{words.guide}</a>
      </p>
      <ClassOnDesk>
        <DropZone classwork={classwork} onPick={pick} onChange={changeClass} />
        {refusal && (
          <Notice tone="danger">
            <MessageText text={refusal} />
          </Notice>
        )}
      </ClassOnDesk>
      <EraseMarks />
    </div>
  );
}
