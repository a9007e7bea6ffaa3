/** A profile is the records under `profile/ID/`. It exists while it has any, or is the current one. */

import { eraseUnder, keysUnder, rawCopyUnder, read, write } from "./records";

export interface Profile {
  id: string;
  /** Empty for a guest. */
  name: string;
}

const CURRENT = "current-profile";

export const folderOf = (id: string): string => `profile/${id}/`;

const readText = (key: string) => {
  const value = read(key);
  return typeof value === "string" ? value : "";
};

const profileOf = (id: string): Profile => ({ id, name: readText(`${folderOf(id)}name`) });

export function currentProfile(): Profile {
  return profileOf(readText(CURRENT) || "first");
}

export function listProfiles(): Profile[] {
  const ids = keysUnder("profile/").map((key) => key.split("/")[1] ?? "");
  return [...new Set([currentProfile().id, ...ids])]
    .map(profileOf)
    .sort((one, other) => one.name.localeCompare(other.name));
}

export function profileExists(id: string): boolean {
  return id === currentProfile().id || keysUnder(folderOf(id)).length > 0;
}

export function switchProfile(id: string): void {
  write(CURRENT, id);
}

export function renameProfile(id: string, name: string): void {
  write(`${folderOf(id)}name`, name);
}

/** `crypto.randomUUID` is missing over plain http, and an id is no secret. */
const newId = () => Math.random().toString(36).slice(2);

/** Switches to it, and returns its id. */
export function createProfile(name: string): string {
  const id = newId();
  renameProfile(id, name);
  switchProfile(id);
  return id;
}

/** Erasing the current profile leads to an empty one: a guest's work is someone's too. */
export function eraseProfile(id: string): void {
  if (id === currentProfile().id) switchProfile(newId());
  eraseUnder(folderOf(id));
}

/** The current profile's records exactly as stored, to recover by hand what cannot be read. */
export function rawCopy(): string {
  return rawCopyUnder(folderOf(currentProfile().id));
}
