import { IconLink } from "../../design";
import { stopsOf, useSequence } from "../../lessons/sequence";
import { useRecords } from "../../storage";
import { currentProfile, type Profile } from "../../storage/profiles";
import { useLanguage, useWords } from "../../text";
import { DownloadAllButton, DownloadButton } from "./DownloadButton";
import { downloadSequence, isUndownloaded } from "./download";
import { OpenButton } from "./OpenButton";
import { words } from "./words";
import "./transfer.css";

/** In the header of the pages of an activity or a lesson. */
export function FileActions({ profile }: { profile: Profile }) {
  const say = useWords(words);
  const language = useLanguage();
  const sequence = useSequence();
  const isBehind = useRecords(() =>
    stopsOf(sequence).some((stop) => isUndownloaded(stop.question)),
  );
  return (
    <div class="file-actions">
      <DownloadButton
        variant="quiet"
        class={isBehind ? "file-behind" : undefined}
        label={isBehind ? say.downloadBehind : say.downloadLabel}
        profile={profile}
        download={(signed) => downloadSequence(sequence, signed, language)}
      >
        <span>{say.download}</span>
      </DownloadButton>
      <OpenButton variant="quiet" label={say.openLabel}>
        <span>{say.open}</span>
      </OpenButton>
      <IconLink href={sequence.print} icon="print" label={say.print} />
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
