import { links } from "../../address";
import { QUICK_START, useContent } from "../../content";
import { Button, IconLink } from "../../design";
import type { Profile } from "../../storage/profiles";
import { useLanguage, useWords } from "../../text";
import { Stepper } from "../activity/Stepper";
import { chooseLanguage } from "../language";
import { ProfileButton } from "../profiles/ProfileButton";
import type { Route } from "../routes";
import { FileActions } from "../transfer/FileActions";
import { PythonLoading } from "./PythonStatus";
import { words } from "./words";

export function Header({ route, profile }: { route: Route; profile: Profile }) {
  const say = useWords(words);
  const help = useContent().guides[QUICK_START];
  const other = useLanguage() === "fr" ? "en" : "fr";
  const { activity, step } = route;
  return (
    <div class="frame-bar">
      <a class="frame-brand" href={links.home} aria-label={say.brand}>
        <img src="icon.svg" alt="" width="28" height="28" />
        <span>Récré</span>
      </a>
      {activity && (
        <>
          <span class="frame-title">{activity.title}</span>
          <div class="frame-activity">
            <Stepper activity={activity} current={step} />
            <PythonLoading />
            <FileActions key={`${activity.id} ${profile.id}`} {...{ activity, profile }} />
          </div>
        </>
      )}
      <div class="frame-settings">
        {!activity && <PythonLoading />}
        {help && <IconLink href={links.guide(QUICK_START)} icon="help" label={help.title} />}
        <Button
          class="button-icon"
          variant="quiet"
          lang={other}
          label={say.otherLanguage}
          onClick={() => chooseLanguage(other)}
        >
          {other.toUpperCase()}
        </Button>
        <ProfileButton profile={profile} />
      </div>
    </div>
  );
}
