import { useEffect, useState } from "preact/hooks";
import { Button, Notice } from "../../design";
import { storedAnswers, subscribe } from "../../storage";
import type { Profile } from "../../storage/profiles";
import { useWords } from "../../text";
import { DownloadAllButton } from "./DownloadButton";
import { isUndownloaded, undownloadedFiles } from "./download";
import { words } from "./words";

const MILLISECONDS_OF_PEACE = 20 * 60_000;
/** All of the profile's work is looked at, so not at every key. */
const QUIET_MILLISECONDS = 500;

/**
 * Browsers erase a site's storage, and a phone gives no warning as a page closes. So this reminds
 * the student of work not yet downloaded: at once on the home page, elsewhere after a while.
 */
export function Reminder({ profile, atHome }: { profile: Profile; atHome: boolean }) {
  const say = useWords(words);
  const isBehind = useIsBehind();
  const [isDue, setDue] = useState(false);
  const [dismissals, setDismissals] = useState(0);

  useEffect(() => {
    // Firefox asks the student, so wait until there is something to keep.
    if (isBehind) navigator.storage?.persist?.().catch(() => {});
  }, [isBehind]);

  useEffect(() => {
    setDue(false);
    if (!isBehind) return;
    const timer = setTimeout(setDue, MILLISECONDS_OF_PEACE, true);
    return () => clearTimeout(timer);
  }, [isBehind, dismissals]);

  if (!isBehind || !(isDue || (atHome && dismissals === 0))) return null;
  const actions = (
    <>
      <DownloadAllButton small profile={profile} />
      <Button small variant="quiet" onClick={() => setDismissals(dismissals + 1)}>
        {say.later}
      </Button>
    </>
  );
  return <Notice actions={actions}>{say.reminder}</Notice>;
}

function useIsBehind(): boolean {
  const [isBehind, setBehind] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    function look() {
      timer = undefined;
      setBehind(
        storedAnswers().some((each) => isUndownloaded(each)) || undownloadedFiles().length > 0,
      );
    }
    look();
    const unsubscribe = subscribe(() => {
      timer ??= setTimeout(look, QUIET_MILLISECONDS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, []);
  return isBehind;
}
