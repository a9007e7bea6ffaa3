import { useEffect, useState } from "preact/hooks";
import { Confirm, Notice } from "../../design";
import { subscribe } from "../../storage";
import { eraseProfile, type Profile } from "../../storage/profiles";
import { useWords } from "../../text";
import { DownloadAllButton } from "../transfer/DownloadButton";
import { undownloaded } from "../transfer/download";
import { useActivityLoader } from "../useActivityLoader";
import { words } from "./words";

/** Names the work that would be lost, and offers to download it first. */
export function EraseDialog({ profile, onClose }: { profile: Profile; onClose(): void }) {
  const say = useWords(words);
  const atRisk = useUndownloaded(profile.id);
  if (!atRisk) return null;
  return (
    <Confirm
      title={say.erase(profile.name || say.guest)}
      action={say.eraseForGood}
      onConfirm={() => eraseProfile(profile.id)}
      onClose={onClose}
    >
      <p>{say.eraseWarning}</p>
      {atRisk.length > 0 && (
        <>
          <Notice tone="warning">
            {say.notDownloaded}
            <ul class="profile-at-risk">
              {atRisk.map((name) => (
                <li>{name}</li>
              ))}
            </ul>
          </Notice>
          <div class="file-all">
            <DownloadAllButton variant="primary" profile={profile} />
          </div>
        </>
      )}
    </Confirm>
  );
}

function useUndownloaded(profile: string): string[] | undefined {
  const loadActivity = useActivityLoader();
  const [names, setNames] = useState<string[]>();
  useEffect(() => {
    let timer: number | undefined;
    function lookSoon() {
      clearTimeout(timer);
      timer = setTimeout(() => undownloaded(profile, loadActivity).then(setNames));
    }
    lookSoon();
    return subscribe(lookSoon);
  }, [profile, loadActivity]);
  return names;
}
