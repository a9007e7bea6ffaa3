/**
 * Keeps a profile's records and the server's in step. Each record remembers the revision that it
 * was edited from, so a change made elsewhere is noticed, and never overwritten unseen.
 */

import { copyOf, noteCopy, storedKeys, writeStored } from "../../storage";
import type { Copy } from "../../storage/copies";
import { fingerprint } from "../../storage/fingerprint";
import { folderOf, profileExists } from "../../storage/profiles";
import { load, read, stored, write } from "../../storage/records";
import { recordKey } from "../../storage/work";
import type { Remote } from "../api";
import { isSame, merge } from "./merging";
import { RIVALS } from "./rivals";

/** Gives the record as the server now holds it: ours, or the one that came first. */
export type Save = (base: number | null, value: unknown) => Promise<Remote | null>;

/** Values sent from one revision. The server may hold one of them although no answer came. */
interface Attempts {
  base: number | null;
  fingerprints: string[];
}

const MOST_ATTEMPTS = 20;
const NOTHING: Copy = { fingerprint: fingerprint(null) };

export class Replica {
  /** Copies that are not stored yet. With storage full, they never are. */
  private readonly recent = new Map<string, Copy>();
  /**
   * What each record has held since its revision. Another tab may have sent any of it, and two tabs
   * that send at once overwrite each other's attempts.
   */
  private readonly held = new Map<string, { base: number | null; fingerprints: Set<string> }>();

  /** `isAttended` says whether someone is working at this computer. */
  constructor(
    private readonly profile: string,
    private readonly isAttended: () => boolean,
  ) {}

  /** Rivals come first: a version must be safe on the server before it is replaced there. */
  unsent(): string[] {
    const keys = storedKeys("", this.profile).filter((key) => this.isChanged(key));
    for (const key of keys) this.heldAt(key).add(fingerprint(this.valueOf(key)));
    const isRival = (key: string) => key.startsWith(RIVALS);
    return [...keys.filter(isRival), ...keys.filter((key) => !isRival(key))];
  }

  async send(key: string, save: Save): Promise<void> {
    await load(recordKey(key, this.profile));
    if (!this.isChanged(key)) return;
    const [base, value] = [this.baseOf(key), this.valueOf(key)];
    this.noteAttempt(key, value);
    const remote = await save(base, value);
    // Another tab may have moved on meanwhile, and then knows better.
    if (this.baseOf(key) === base) await this.accept(key, remote);
  }

  /** Takes in what `fetchRecords` gives. If that `isAll`, what the server lacks will be sent again. */
  async receive(
    fetchRecords: () => Promise<Record<string, Remote>>,
    isAll: boolean,
  ): Promise<void> {
    const bases = new Map(storedKeys("", this.profile).map((key) => [key, this.baseOf(key)]));
    const remotes = new Map(Object.entries(await fetchRecords()));
    await load(folderOf(this.profile));
    const accepted = [...new Set([...remotes.keys(), ...(isAll ? bases.keys() : [])])]
      .filter((key) => this.baseOf(key) === (bases.get(key) ?? null))
      .map((key) => this.accept(key, remotes.get(key) ?? null));
    await Promise.all(accepted);
  }

  private async accept(key: string, remote: Remote | null): Promise<void> {
    const mine = this.valueOf(key);
    const isKnown = (remote?.revision ?? null) === this.baseOf(key);
    if (isKnown && (mine !== undefined || !remote)) return;
    const theirs = remote?.value ?? null;
    const shown = this.reconciled(key, mine, remote);
    if (mine === undefined || !isSame(shown, mine)) writeStored(key, shown, this.profile);
    this.recent.set(key, { fingerprint: fingerprint(theirs), revision: remote?.revision });
    // A copy that was stored without its value would make the older value look like a change.
    if (!(await stored())) return;
    noteCopy("server", { key, value: theirs, revision: remote?.revision }, this.profile);
    this.recent.delete(key);
  }

  private reconciled(key: string, mine: unknown, remote: Remote | null): unknown {
    if (!remote) return mine;
    if (mine === undefined) return remote.value;
    if (this.attemptsAt(key).includes(fingerprint(remote.value))) return mine;
    // A class's file may have been put back from a backup.
    const isLater = remote.revision > (this.baseOf(key) ?? -1);
    if (isLater && !this.isChanged(key)) return remote.value;
    if (isLater && this.heldAt(key).has(fingerprint(remote.value))) return mine;
    return this.isAttended()
      ? merge(key, mine, remote.value, this.profile)
      : merge(key, remote.value, mine, this.profile);
  }

  /** Undefined for a record that is absent or unreadable, which is not the same as deleted. */
  private valueOf(key: string): unknown {
    return read(recordKey(key, this.profile));
  }

  private isChanged(key: string): boolean {
    const value = this.valueOf(key);
    if (value === undefined) return false;
    const print = fingerprint(value);
    // An undone change must still be sent if the server may hold the change.
    const isInDoubt = this.attemptsAt(key).some((attempt) => attempt !== print);
    return isInDoubt || print !== this.copyAt(key).fingerprint;
  }

  private copyAt(key: string): Copy {
    return this.recent.get(key) ?? copyOf("server", key, this.profile) ?? NOTHING;
  }

  private baseOf(key: string): number | null {
    return this.copyAt(key).revision ?? null;
  }

  private heldAt(key: string): Set<string> {
    const [base, last] = [this.baseOf(key), this.held.get(key)];
    const held = last?.base === base ? last : { base, fingerprints: new Set<string>() };
    this.held.set(key, held);
    return held.fingerprints;
  }

  private attemptsKey(key: string): string {
    return `${folderOf(this.profile)}class/attempts/${key}`;
  }

  private attemptsAt(key: string): string[] {
    const attempts = read(this.attemptsKey(key)) as Attempts | undefined;
    return attempts?.base === this.baseOf(key) ? attempts.fingerprints : [];
  }

  private noteAttempt(key: string, value: unknown): void {
    const fingerprints = [...new Set([...this.attemptsAt(key), fingerprint(value)])];
    const attempts = { base: this.baseOf(key), fingerprints: fingerprints.slice(-MOST_ATTEMPTS) };
    if (profileExists(this.profile)) write(this.attemptsKey(key), attempts);
  }
}
