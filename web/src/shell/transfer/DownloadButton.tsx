import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../../design";
import { listProfiles, type Profile, renameProfile } from "../../storage/profiles";
import { useLanguage, useWords } from "../../text";
import { isNameTaken, NameDialog } from "../profiles/NameDialog";
import { useActivityLoader } from "../useActivityLoader";
import { downloadAll } from "./download";
import { words } from "./words";

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  profile: Profile;
  download(profile: Profile): Promise<void>;
}

/** A guest is first asked for a name, by which the teacher will know the file. */
export function DownloadButton({ profile, download, ...button }: Props) {
  const say = useWords(words);
  const [isAsking, setAsking] = useState(false);
  const [state, setState] = useState<"idle" | "busy" | "failed">("idle");

  async function downloadAs(name: string) {
    setAsking(false);
    if (state === "busy") return;
    setState("busy");
    try {
      await download({ id: profile.id, name });
      setState("idle");
    } catch {
      setState("failed");
    }
  }

  function sign(name: string) {
    if (!isNameTaken(name, listProfiles())) renameProfile(profile.id, name);
    downloadAs(name);
  }

  return (
    <>
      <Button
        {...button}
        icon={state === "busy" ? "clock" : "download"}
        aria-disabled={state === "busy"}
        onClick={() => (profile.name ? downloadAs(profile.name) : setAsking(true))}
      />
      {isAsking && (
        <NameDialog
          title={say.whoseName}
          explanation={say.whyName}
          action={say.download}
          alternative={<Button onClick={() => downloadAs("")}>{say.withoutName}</Button>}
          onName={sign}
          onClose={() => setAsking(false)}
        />
      )}
      {state === "failed" && (
        <Dialog title={say.failedTitle} onClose={() => setState("idle")}>
          <p>{say.failed}</p>
        </Dialog>
      )}
    </>
  );
}

export function DownloadAllButton(props: Omit<Props, "download">) {
  const say = useWords(words);
  const language = useLanguage();
  const loadActivity = useActivityLoader();
  return (
    <DownloadButton {...props} download={(profile) => downloadAll(profile, language, loadActivity)}>
      {say.downloadAll}
    </DownloadButton>
  );
}
