import { useState } from "preact/hooks";
import { Button, Dialog, Icon, Notice } from "../../design";
import { DownloadAllButton } from "../../shell/transfer/DownloadButton";
import type { Profile } from "../../storage/profiles";
import { useLanguage, useWords } from "../../text";
import { asRefusal, type Refusal } from "../api";
import { useSignal } from "../signal";
import { explain } from "../words";
import type { Connection, Status } from "./connection";
import { EarlierWork } from "./EarlierWork";
import { Visibility } from "./JoinPage";
import { LeaveDialog, PersonalCode } from "./LeaveDialog";
import { words } from "./words";

const ICONS = {
  connecting: "clock",
  saved: "check",
  sending: "clock",
  local: "warning",
  offline: "warning",
} as const;

function whereabouts({ me, unsent, trouble, refused }: Status): keyof typeof ICONS {
  if (refused.length > 0) return "local";
  if (trouble) return unsent > 0 ? "local" : "offline";
  if (unsent > 0) return "sending";
  return me ? "saved" : "connecting";
}

interface Props {
  connection: Connection;
  profile: Profile;
  /** The id of the question on show. */
  question?: string;
}

/** Says whose work this is and where it is saved. It takes the place of the list of profiles. */
export function Account({ connection, profile, question }: Props) {
  const say = useWords(words);
  const language = useLanguage();
  const status = useSignal(connection);
  const [dialog, setDialog] = useState<"account" | "leave" | null>(null);
  const close = () => setDialog(null);
  const state = whereabouts(status);
  const isAlarming = ICONS[state] === "warning";
  const actions = (
    <>
      <DownloadAllButton profile={profile} />
      <Button variant="primary" icon="leave" onClick={() => setDialog("leave")}>
        {say.leave}
      </Button>
    </>
  );
  return (
    <>
      <HandButton {...{ connection, question }} isRaised={Boolean(status.me?.hand)} />
      <Button
        class="live-account"
        data-state={state}
        aria-haspopup="dialog"
        onClick={() => setDialog("account")}
      >
        <Icon name={ICONS[state]} />
        <span>
          <b>{profile.name}</b> <small>{say.states[state]}</small>
        </span>
      </Button>
      <span class="visually-hidden" role="status">
        {isAlarming && say.details[state]}
      </span>
      {dialog === "account" && (
        <Dialog title={profile.name} actions={actions} onClose={close}>
          <div class="live-stack">
            <Notice tone={isAlarming ? "warning" : "success"}>
              {status.trouble && explain(status.trouble, language)} {say.details[state]}
            </Notice>
            <PersonalCode connection={connection} />
            <EarlierWork connection={connection} />
            <Visibility />
          </div>
        </Dialog>
      )}
      {dialog === "leave" && <LeaveDialog {...{ connection, profile }} onClose={close} />}
    </>
  );
}

function HandButton({
  connection,
  question,
  isRaised,
}: Omit<Props, "profile"> & { isRaised: boolean }) {
  const say = useWords(words);
  const language = useLanguage();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const toggle = () =>
    connection.raiseHand(!isRaised, question).catch((error) => setRefusal(asRefusal(error)));
  return (
    <>
      <Button
        variant={isRaised ? "primary" : "quiet"}
        icon="hand"
        label={isRaised ? say.lowerHand : say.raiseHand}
        onClick={toggle}
      />
      {refusal && (
        <Dialog title={say.handFailed} onClose={() => setRefusal(null)}>
          <p>{explain(refusal, language)}</p>
        </Dialog>
      )}
    </>
  );
}
