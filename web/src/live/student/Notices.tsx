import { useState } from "preact/hooks";
import { Button, Notice } from "../../design";
import { useRecords, useStored } from "../../storage";
import { useWords } from "../../text";
import { classLinks } from "../links";
import { useSignal } from "../signal";
import type { Connection } from "./connection";
import { FEEDBACK_READ } from "./FeedbackPage";
import { forgetMembership } from "./membership";
import { RivalDialog } from "./RivalDialog";
import { type Rival, rivalsOf } from "./rivals";
import { useTitles } from "./useTitles";
import { words } from "./words";

/** Only what calls for the student to do something. An outage shows in the header alone. */
export function StudentNotices({ connection, place }: { connection: Connection; place: string }) {
  const say = useWords(words);
  const { me, trouble, refused } = useSignal(connection);
  const { member } = connection;
  const rival = useRecords(() => rivalsOf(member.profile)[0] ?? null);
  const [read] = useStored(FEEDBACK_READ, 0);
  const link = (href: string, text: string) => (
    <a class="button button-primary button-small" href={href}>
      {text}
    </a>
  );
  if (trouble?.reason === "unknown_secret") {
    const actions = (
      <>
        {place !== "join" && link(classLinks.join, say.newCode)}
        <Button small onClick={() => forgetMembership(member)}>
          {say.workAlone}
        </Button>
      </>
    );
    return (
      <Notice tone="warning" actions={actions}>
        {say.revoked}
      </Notice>
    );
  }
  return (
    <>
      {refused.length > 0 && <Refused keys={refused} />}
      {rival && <RivalNotice key={rival.id} rival={rival} profile={member.profile} />}
      {(me?.feedback ?? 0) > read && place !== "feedback" && (
        <Notice actions={link(classLinks.feedback, say.read)}>{say.newFeedback}</Notice>
      )}
    </>
  );
}

function Refused({ keys }: { keys: string[] }) {
  const titles = new Set(keys.map(useTitles()));
  return <Notice tone="warning">{useWords(words).refused([...titles].join(", "))}</Notice>;
}

/** Not a dialog at once: the student may be typing, and a space would press its button. */
function RivalNotice({ rival, profile }: { rival: Rival; profile: string }) {
  const say = useWords(words);
  const [isOpen, setOpen] = useState(false);
  const title = useTitles()(rival.key);
  const compare = (
    <Button small variant="primary" onClick={() => setOpen(true)}>
      {say.compare}
    </Button>
  );
  return (
    <>
      <Notice tone="warning" actions={compare}>
        {say.rival(title)}
      </Notice>
      {isOpen && <RivalDialog {...{ rival, profile, title }} onClose={() => setOpen(false)} />}
    </>
  );
}
