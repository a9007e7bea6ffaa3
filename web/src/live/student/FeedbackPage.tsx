import { useEffect, useState } from "preact/hooks";
import { writeStored } from "../../storage";
import { useLanguage, useWords } from "../../text";
import type { Feedback } from "../api";
import { useSignal } from "../signal";
import { useAction } from "../useAction";
import { dateOf, words as pageNames } from "../words";
import type { Connection } from "./connection";
import { JoinPage } from "./JoinPage";
import { session } from "./session";
import { words } from "./words";

/** The time of the latest feedback that the student has seen. */
export const FEEDBACK_READ = "feedback/read";

interface Handed {
  time: number;
  value: Feedback;
}

export function FeedbackPage() {
  const { connection } = useSignal(session);
  return connection ? <AllFeedback connection={connection} /> : <JoinPage />;
}

function AllFeedback({ connection }: { connection: Connection }) {
  const say = useWords(words);
  const language = useLanguage();
  const latest = useSignal(connection).me?.feedback;
  const [handed, setHanded] = useState<Handed[]>();
  const [chosen, choose] = useState(0);
  const { run, problem } = useAction();

  useEffect(() => {
    run(async () => {
      setHanded((await connection.call<{ feedback: Handed[] }>("GET", "feedback")).feedback);
      if (latest) writeStored(FEEDBACK_READ, latest, connection.member.profile);
    });
  }, [connection, latest]);

  const shown = handed?.[chosen]?.value;
  return (
    <div class="page live-stack">
      <div class="live-row live-heading">
        <h1>{useWords(pageNames).feedback}</h1>
        {shown && (
          <select
            aria-label={say.untitled}
            value={chosen}
            onChange={(event) => choose(event.currentTarget.selectedIndex)}
          >
            {handed.map(({ time, value }, index) => (
              <option key={time} value={index}>
                {value.title || say.untitled} · {dateOf(time, language)}
              </option>
            ))}
          </select>
        )}
      </div>
      {problem}
      {handed?.length === 0 && <p class="muted">{say.noFeedback}</p>}
      {shown && (
        <iframe class="card live-feedback" title={say.untitled} sandbox="" srcdoc={shown.page} />
      )}
    </div>
  );
}
