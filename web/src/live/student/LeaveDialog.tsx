import { useEffect } from "preact/hooks";
import { Button, Dialog, Notice } from "../../design";
import { DownloadAllButton } from "../../shell/transfer/DownloadButton";
import type { Profile } from "../../storage/profiles";
import { useWords } from "../../text";
import { classLinks } from "../links";
import { useSignal } from "../signal";
import { words as common } from "../words";
import type { Connection } from "./connection";
import { leaveComputer } from "./membership";
import { words } from "./words";

interface Props {
  connection: Connection;
  profile: Profile;
  onClose(): void;
}

export function LeaveDialog({ connection, profile, onClose }: Props) {
  const say = useWords(words);
  const { unsent, trouble, refused } = useSignal(connection);
  useEffect(() => void connection.synchronise(), [connection]);
  // A student who was removed has nothing left on the server.
  const isAtRisk =
    trouble?.reason === "unknown_secret" || refused.length > 0 || (unsent > 0 && trouble !== null);
  const isSending = unsent > 0 && !isAtRisk;

  function leave() {
    leaveComputer(profile.id);
    location.hash = classLinks.join;
    onClose();
  }

  const actions = (
    <>
      <Button onClick={onClose}>{useWords(common).cancel}</Button>
      {isAtRisk && <DownloadAllButton variant="primary" profile={profile} />}
      <Button variant={isAtRisk ? "danger" : "primary"} disabled={isSending} onClick={leave}>
        {say.leaveAnyway}
      </Button>
    </>
  );
  return (
    <Dialog title={say.leave} actions={actions} onClose={onClose}>
      {isAtRisk && <Notice tone="warning">{say.leaveUnsent}</Notice>}
      {!isAtRisk && <p>{isSending ? say.details.sending : say.leaveSafe}</p>}
      {!isAtRisk && <PersonalCode connection={connection} />}
    </Dialog>
  );
}

/** Folded, since neighbours see the screen. */
export function PersonalCode({ connection }: { connection: Connection }) {
  return (
    <details>
      <summary>{useWords(words).showCode}</summary>
      <p class="live-secret">{connection.member.secret}</p>
    </details>
  );
}
