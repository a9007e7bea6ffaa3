/** The teacher's choices, as this page last heard of them. */

import type { Room } from "./api";
import { CLASS_ID } from "./served";
import { Signal } from "./signal";

export const heard = new Signal<{ room: Room | null }>({ room: null });

/** It changes when the class is erased, or when another is served at this address. */
export const classId = (): string => heard.state.room?.id ?? CLASS_ID;

export function noteRoom(room: Room): void {
  if (JSON.stringify(room) !== JSON.stringify(heard.state.room)) heard.update({ room });
}
