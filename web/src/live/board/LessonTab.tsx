import { useState } from "preact/hooks";
import { Button, Notice } from "../../design";
import { LessonEditor } from "../../lessons/LessonEditor";
import { type Lesson, lessonFrom } from "../../lessons/lesson";
import { useWords } from "../../text";
import { classLinks } from "../links";
import { useAction } from "../useAction";
import { type Classroom, change } from "./classroom";
import { words } from "./words";

export function LessonTab({ classroom: { room } }: { classroom: Classroom }) {
  const say = useWords(words);
  const [draft, setDraft] = useState(room.lesson ?? lessonFrom({}));
  const { run, problem } = useAction();
  const offer = (lesson: Lesson | null) =>
    run(async () => {
      await change("PATCH", "class", { lesson });
      if (lesson) location.hash = classLinks.board;
    });
  const withdraw = (
    <Button small onClick={() => offer(null)}>
      {say.withdraw}
    </Button>
  );
  return (
    <>
      <Notice actions={room.lesson && withdraw}>
        {room.lesson ? say.onOffer : say.noneOnOffer}
      </Notice>
      <LessonEditor lesson={draft} onChange={setDraft}>
        {problem}
        <Button variant="primary" icon="check" onClick={() => offer(draft)}>
          {say.offer}
        </Button>
      </LessonEditor>
    </>
  );
}
