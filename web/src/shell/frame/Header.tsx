import type { ComponentChild } from "preact";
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

const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

interface Props {
  route: Route;
  profile: Profile;
  /** In place of the button that changes profile. */
  account?: ComponentChild;
}

export function Header({ route, profile, account }: Props) {
  const say = useWords(words);
  const help = useContent().guides[QUICK_START];
  const other = useLanguage() === "fr" ? "en" : "fr";
  const { sequence, step } = route;
  return (
    <div class="frame-bar">
      <a class="frame-brand" href={links.home} aria-label={say.brand}>
        <img src={ICON} alt="" width="28" height="28" />
        <span>Récré</span>
      </a>
      {sequence && (
        <>
          <span class="frame-title">{sequence.title}</span>
          <div class="frame-activity">
            <Stepper current={step} />
            <PythonLoading />
            <FileActions key={`${sequence.home} ${profile.id}`} profile={profile} />
          </div>
        </>
      )}
      <div class="frame-settings">
        {!sequence && <PythonLoading />}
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
        {account ?? <ProfileButton profile={profile} />}
      </div>
    </div>
  );
}
