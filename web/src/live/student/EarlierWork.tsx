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
  const [brought, setBrought] = useState<string[]>([]);
  const profiles = useRecords(earlierProfiles).filter(({ id }) => !brought.includes(id));

  async function bring(source: string) {
    setBrought([...brought, source]);
    await connection.synchronise();
    await bringInProfile(source, connection.member.profile);
  }

  return (
    <>
      {brought.length > 0 && <Notice tone="success">{say.broughtIn}</Notice>}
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
