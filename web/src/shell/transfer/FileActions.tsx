import { links } from "../../address";
import type { Activity } from "../../content/types";
import { IconLink } from "../../design";
import { useRecords } from "../../storage";
import { currentProfile, type Profile } from "../../storage/profiles";
import { useLanguage, useWords } from "../../text";
import { DownloadAllButton, DownloadButton } from "./DownloadButton";
import { downloadActivity, isUndownloaded } from "./download";
import { OpenButton } from "./OpenButton";
import { words } from "./words";
import "./transfer.css";

/** In the header of an activity's pages. */
export function FileActions({ activity, profile }: { activity: Activity; profile: Profile }) {
  const say = useWords(words);
  const language = useLanguage();
  const isBehind = useRecords(() => activity.questions.some((each) => isUndownloaded(each)));
  return (
    <div class="file-actions">
      <DownloadButton
        variant="quiet"
        class={isBehind ? "file-behind" : undefined}
        label={isBehind ? say.downloadBehind : say.downloadLabel}
        profile={profile}
        download={(signed) => downloadActivity(activity, signed, language)}
      >
        <span>{say.download}</span>
      </DownloadButton>
      <OpenButton variant="quiet" label={say.openLabel} here={activity}>
        <span>{say.open}</span>
      </OpenButton>
      <IconLink href={links.print(activity)} icon="print" label={say.print} />
    </div>
  );
}

/** On the home page. */
export function AllWorkActions() {
  const say = useWords(words);
  const profile = useRecords(currentProfile);
  return (
    <div class="file-all screen-only">
      <DownloadAllButton small profile={profile} />
      <OpenButton small>{say.openFile}</OpenButton>
    </div>
  );
}
