import { links, queryText } from "../address";
import { type Lesson, queryOf } from "./lesson";

/** A lesson's pages are ordinary ones, behind a prefix that carries the whole lesson. */
export function lessonLinks(lesson: Lesson) {
  const query = queryText(queryOf(lesson));
  const overview = `#/lesson/${query}`;
  return {
    overview,
    within: (link: string) => overview + link.slice(1),
    print: `${overview}/print`,
    compose: `${links.compose}?${query}`,
    grade: `${links.teacher}?${query}`,
  };
}
