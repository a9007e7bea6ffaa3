/** The live class. Apart from this file, it is fetched only when the site serves one. */

import { useLoaded } from "../design";
import { CLASS_ID } from "./served";

export type LiveClass = typeof import("./frame");

const load = () => import("./frame").catch(() => null);
const useClass = () => useLoaded(load, CLASS_ID);

/** Undefined while it is being fetched, and null if there is no class. */
export const useLiveClass: () => LiveClass | null | undefined = CLASS_ID ? useClass : () => null;
