import { useLayoutEffect, useRef } from "preact/hooks";
import { useLoaded } from "../../design";
import { useLiveClass } from "../../live";
import { openProfile, useRecords } from "../../storage";
import { currentProfile } from "../../storage/profiles";
import { useLanguage, useWords } from "../../text";
import { useTickConfirmation } from "../activity/useTickConfirmation";
import { Boundary } from "../DeadEnd";
import type { Route } from "../routes";
import { Reminder } from "../transfer/Reminder";
import { Header } from "./Header";
import { PythonFailure } from "./PythonStatus";
import { StorageWarning } from "./StorageWarning";
import { words } from "./words";
import "./frame.css";

/** What surrounds every page. `place` changes when the student goes to another one. */
export function Frame({ place, route: ordinary }: { place: string; route: Route }) {
  const say = useWords(words);
  const language = useLanguage();
  const profile = useRecords(currentProfile);
  const live = useLiveClass();
  const route = live?.routeFor(place, language) ?? ordinary;
  const isOpen = useLoaded(openProfile, profile.id) !== undefined && live !== undefined;
  useTickConfirmation(route.activity);
  const main = useRef<HTMLElement>(null);
  const lastPlace = useRef(place);

  useLayoutEffect(() => {
    document.title = `${route.title} · Récré`;
  }, [route.title]);

  // As after following an ordinary link, reading starts again from the top.
  useLayoutEffect(() => {
    if (place === lastPlace.current) return;
    lastPlace.current = place;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [place]);

  const reminder = <Reminder key={profile.id} profile={profile} atHome={place === ""} />;
  return (
    <>
      <header class="frame-top screen-only">
        <button type="button" class="button frame-skip" onClick={() => main.current?.focus()}>
          {say.skip}
        </button>
        <Header
          route={route}
          profile={profile}
          account={live && <live.Presence {...{ profile, route, place }} />}
        />
        <PythonFailure />
        <StorageWarning />
        {live ? <live.Notices place={place} fallback={reminder} /> : live === null && reminder}
      </header>
      <main ref={main} class="frame-main" tabIndex={-1} aria-label={route.title}>
        {live && place === "" && <live.HomeCard />}
        <Boundary key={`${place} ${profile.id} ${language}`}>{isOpen && route.page}</Boundary>
      </main>
    </>
  );
}
