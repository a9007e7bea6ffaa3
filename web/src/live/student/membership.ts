/** Which student of the class a profile belongs to. It is erased with the profile. */

import { openProfile, readStored } from "../../storage";
import { fingerprint } from "../../storage/fingerprint";
import {
  createProfile,
  currentProfile,
  eraseProfile,
  folderOf,
  listProfiles,
  type Profile,
  switchProfile,
} from "../../storage/profiles";
import { read, write } from "../../storage/records";
import { call } from "../api";
import { classId, noteRoom } from "../room";
import type { Me } from "./connection";
import { bringIn, writtenKeys } from "./merging";

export interface Member {
  profile: string;
  /** The id of the class. */
  room: string;
  student: number;
  /** The personal code. */
  secret: string;
}

const memberKey = (profile: string) => `${folderOf(profile)}class/member`;

export function memberOf(profile = currentProfile().id): Member | null {
  return (read(memberKey(profile)) as Member | undefined) ?? null;
}

/** The profiles whose work was done outside this class, and could be brought into it. */
export function earlierProfiles(profile: string): Profile[] {
  return listProfiles().filter(
    ({ id }) =>
      memberOf(id)?.room !== classId() && writtenKeys(id).length > 0 && !isBroughtIn(id, profile),
  );
}

const broughtKey = (source: string, profile: string) =>
  `${folderOf(profile)}class/brought/${source}`;

const workPrint = (profile: string) =>
  fingerprint(
    writtenKeys(profile).map((key) => [key, fingerprint(readStored(key, null, profile))]),
  );

/** False again once someone changes the work in `source`. */
function isBroughtIn(source: string, profile: string): boolean {
  const brought = read(broughtKey(source, profile));
  return Boolean(brought) && brought === workPrint(source);
}

export async function bringInProfile(source: string, profile: string): Promise<void> {
  await openProfile(source);
  bringIn(source, profile);
  write(broughtKey(source, profile), workPrint(source));
}

/** The work that the student brought in is theirs too, so it goes with the rest. */
export function leaveComputer(profile: string): void {
  const sources = listProfiles().filter(({ id }) => isBroughtIn(id, profile));
  for (const { id } of sources) eraseProfile(id);
  eraseProfile(profile);
}

/** Gives the personal code. */
export async function enrol(code: string, name: string): Promise<string> {
  return (await call<{ secret: string }>("", "POST", "join", { code, name })).secret;
}

/** Opens the student's own profile: a new one, unless this browser already holds work of theirs. */
export async function signIn(secret: string): Promise<Member> {
  const { id: student, name, room } = await call<Me>(secret, "GET", "me");
  noteRoom(room);
  const own = listProfiles()
    .map(({ id }) => memberOf(id))
    .find((member) => member?.room === room.id && member.student === student);
  const profile = own?.profile ?? createProfile(name);
  const member: Member = { profile, room: room.id, student, secret };
  write(memberKey(profile), member);
  switchProfile(profile);
  return member;
}

/** The profile and its work stay, as an ordinary one. */
export function forgetMembership({ profile }: Member): void {
  write(memberKey(profile), null);
}
