/** The window of a davistk program, in the page. */

export { type Example, loadExamples } from "./examples";
export { Screen } from "./Screen";
export { type ProgramScreen, useScreen } from "./useScreen";
