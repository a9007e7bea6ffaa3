import { useStored } from "../storage";

interface Visited {
  title: string;
  link: string;
}

/** The lesson that this student last opened, so that the home page leads back to it. */
export const useLastLesson = () => useStored<Visited | null>("lesson/last", null);
