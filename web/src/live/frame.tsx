/** What a live class adds to the frame around every page. */

import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { useContent } from "../content";
import { fetchAgain } from "../content/files";
import { Icon, useLoaded } from "../design";
import { ProfileButton } from "../shell/profiles/ProfileButton";
import type { Route } from "../shell/routes";
import type { Profile } from "../storage/profiles";
import { type Language, useWords } from "../text";
import { access } from "./board/access";
import { classLinks } from "./links";
import { heard } from "./room";
import { useSignal } from "./signal";
import { Account } from "./student/Account";
import { FeedbackPage } from "./student/FeedbackPage";
import { JoinPage } from "./student/JoinPage";
import { StudentNotices } from "./student/Notices";
import { session } from "./student/session";
import { words } from "./words";
import "./live.css";

export { HomeCard } from "./student/HomeCard";

export function routeFor(place: string, language: Language): Route | null {
  const say = words[language];
  const [section, tab] = place.split("/");
  if (section === "join") return { title: say.join, page: <JoinPage /> };
  if (section === "feedback") return { title: say.feedback, page: <FeedbackPage /> };
  if (section === "class") return { title: say.board, page: <Board tab={tab} /> };
  return null;
}

const loadBoard = () => import("./board");

function Board({ tab }: { tab?: string }) {
  const Page = useLoaded(loadBoard, "board")?.default;
  return Page ? <Page tab={tab} /> : null;
}

interface Props {
  profile: Profile;
  route: Route;
  place: string;
}

/** At the end of the header. */
export function Presence({ profile, route, place }: Props) {
  const say = useWords(words);
  const { connection } = useSignal(session);
  const isTeacher = useSignal(access).secret !== "" || place.startsWith("class");
  const question = route.activity?.questions.find(({ id }) => id === route.step)?.id;
  if (connection && !isTeacher) return <Account {...{ connection, profile, question }} />;
  return (
    <>
      <a
        class="button button-plain live-link"
        href={isTeacher ? classLinks.board : classLinks.join}
      >
        <Icon name={isTeacher ? "grades" : "link"} />
        <span>{isTeacher ? say.board : say.join}</span>
      </a>
      {!isTeacher && <ProfileButton profile={profile} />}
    </>
  );
}

/** Under the header. `fallback` is for someone whose work does not go to the class. */
export function Notices({ place, fallback }: { place: string; fallback: ComponentChild }) {
  const { connection } = useSignal(session);
  const wanted = useSignal(heard).room?.solutions;
  const { showSolutions } = useContent();
  useEffect(() => {
    if (wanted !== undefined && wanted !== showSolutions) fetchAgain();
  }, [wanted]);
  if (!connection) return <>{fallback}</>;
  return <StudentNotices key={connection.member.profile} connection={connection} place={place} />;
}
