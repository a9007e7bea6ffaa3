import { useState } from "preact/hooks";
import { Button, Notice } from "../../design";
import { useRecords } from "../../storage";
import { useWords } from "../../text";
import type { Connection } from "./connection";
import { bringInProfile, earlierProfiles } from "./membership";
import { writtenKeys } from "./merging";
import { words } from "./words";

/** On a shared computer that work may be someone else's, so it is never brought in unasked. */
export function EarlierWork({ connection }: { connection: Connection }) {
  const say = useWords(words);
  const { profile } = connection.member;
  const [isDone, setDone] = useState(false);
  const profiles = useRecords(() => earlierProfiles(profile));

  async function bring(source: string) {
    await bringInProfile(source, profile);
    setDone(true);
  }

  return (
    <>
      {isDone && <Notice tone="success">{say.broughtIn}</Notice>}
      {profiles.length > 0 && (
        <Notice>
          <div class="live-stack">
            {say.earlier}
            {profiles.map(({ id, name }) => (
              <Button key={id} icon="upload" onClick={() => bring(id)}>
                {say.bringIn(name || say.guest, writtenKeys(id).length)}
              </Button>
            ))}
          </div>
        </Notice>
      )}
    </>
  );
}
