import { render } from "preact";
import "./design";
import { startIfCached } from "./runtime";
import { App } from "./shell/App";
import { openProfile } from "./storage";
import { currentProfile } from "./storage/profiles";

startIfCached();
// Begun now, it ends while the content is being fetched.
openProfile(currentProfile().id);

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
