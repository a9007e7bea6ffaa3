/** The teacher's secret. It stays in this tab: in no address, no worker and no lasting storage. */

import { PREFIX } from "../../storage/places";
import { Signal } from "../signal";

const NAME = `${PREFIX}teacher`;

/** Browsers throw here when their settings forbid storage. */
function tabStorage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

export const access = new Signal({ secret: tabStorage()?.getItem(NAME) ?? "" });

/** An empty one locks the board. */
export function holdSecret(secret: string): void {
  tabStorage()?.setItem(NAME, secret);
  access.update({ secret });
}
