/** Keeps a connection open for as long as the current profile is a member of the class. */

import { subscribe, writeStored } from "../../storage";
import { onChecked } from "../../workbench/checked";
import { call, type Room } from "../api";
import { classId, heard, noteRoom } from "../room";
import { Signal } from "../signal";
import { Connection } from "./connection";
import { memberOf } from "./membership";

export const session = new Signal<{ connection: Connection | null }>({ connection: null });

let close: (() => void) | undefined;

function follow(): void {
  const found = memberOf();
  const member = found?.room === classId() ? found : null;
  if (JSON.stringify(member) === JSON.stringify(session.state.connection?.member ?? null)) return;
  close?.();
  session.update({ connection: member && new Connection(member) });
  close = session.state.connection?.open();
}

/** For someone who has not joined, and so hears nothing otherwise. */
export function askForRoom(): void {
  call<Room>("", "GET", "room").then(noteRoom, () => {});
}

subscribe(follow);
heard.watch(follow);
follow();

onChecked((code, { id, status, score, mistake, message, line, counts_as_try }) => {
  const profile = session.state.connection?.member.profile;
  const check = { code, status, score, mistake, message, line, counts_as_try };
  if (profile) writeStored(`check/${id}`, check, profile);
});
