/** Sends a member's changes soon after they are made, and asks the server for news meanwhile. */

import { openProfile, subscribe } from "../../storage";
import { currentProfile, renameProfile } from "../../storage/profiles";
import { asRefusal, call, type Hand, pathOf, type Refusal, type Remote, type Room } from "../api";
import { noteRoom } from "../room";
import { Signal } from "../signal";
import type { Member } from "./membership";
import { Replica } from "./replica";

export interface Me {
  id: number;
  name: string;
  revision: number;
  hand: Hand | null;
  /** When the latest feedback was handed back. */
  feedback: number | null;
  room: Room;
}

export interface Status {
  /** Null until the server has answered, and its work has arrived. */
  me: Me | null;
  /** How many records are in this browser only. */
  unsent: number;
  /** Why the last exchange failed. */
  trouble: Refusal | null;
  /** The keys that the server has no room for. */
  refused: string[];
}

const POLL_MILLISECONDS = 3000;
/** Typing is sent this often, not at every key. */
const SEND_MILLISECONDS = 700;
const REFUSED_MILLISECONDS = 30_000;
const ATTENDED_MILLISECONDS = 120_000;

let lastTouched = Number.NEGATIVE_INFINITY;
for (const type of ["keydown", "input", "pointerdown"]) {
  addEventListener(type, () => (lastTouched = performance.now()), { capture: true });
}
const isAttended = () => performance.now() - lastTouched < ATTENDED_MILLISECONDS;

export class Connection extends Signal<Status> {
  private readonly replica: Replica;
  /** When each key was refused. */
  private readonly refusals = new Map<string, number>();
  /** All saves up to this revision have been received. */
  private received: number | null = null;
  private exchanges: Promise<void> = Promise.resolve();
  private pollTimer?: number;
  private sendTimer?: number;
  private quietUntil = 0;
  private isOpen = false;

  constructor(readonly member: Member) {
    super({ me: null, unsent: 0, trouble: null, refused: [] });
    this.replica = new Replica(member.profile, isAttended);
  }

  /** Returns how to close it. */
  open(): () => void {
    this.isOpen = true;
    const listening = new AbortController();
    const { signal } = listening;
    const unsubscribe = subscribe(() => this.sendSoon());
    addEventListener("online", () => this.synchronise(), { signal });
    document.addEventListener("visibilitychange", () => this.hurry(), { signal });
    addEventListener("beforeunload", (event) => this.holdBack(event), { signal });
    this.poll();
    return () => {
      this.isOpen = false;
      listening.abort();
      unsubscribe();
      clearTimeout(this.pollTimer);
      clearTimeout(this.sendTimer);
    };
  }

  /** Never rejects: `state` says how it went. */
  synchronise(): Promise<void> {
    return this.exchange(async () => {
      await this.receive();
      await this.send();
      this.update({ trouble: null });
    });
  }

  async raiseHand(raised: boolean, question?: string): Promise<void> {
    await this.call("PUT", "hand", { raised, question });
    await this.synchronise();
  }

  call<T>(method: "GET" | "PUT", path: string, body?: object): Promise<T> {
    return call<T>(this.member.secret, method, path, body);
  }

  private async poll(): Promise<void> {
    await this.synchronise();
    // A code that no longer works would count as a guess each time.
    if (!this.isOpen || this.state.trouble?.reason === "unknown_secret") return;
    this.pollTimer = setTimeout(() => this.poll(), POLL_MILLISECONDS);
  }

  private sendSoon(): void {
    this.count();
    if (this.state.unsent === 0) return;
    this.sendTimer ??= setTimeout(() => {
      this.sendTimer = undefined;
      // In an outage, the poll finds out when to go on.
      if (!this.state.trouble) this.exchange(() => this.send());
    }, SEND_MILLISECONDS);
  }

  private hurry(): void {
    if (!document.hidden) this.synchronise();
    else if (!this.state.trouble) this.exchange(() => this.send());
  }

  /** This computer may be wiped tonight. */
  private holdBack(event: Event): void {
    if (this.state.unsent === 0) return;
    this.hurry();
    if (this.state.trouble) event.preventDefault();
  }

  /** One at a time, so that each starts from what the last one learnt. */
  private exchange(task: () => Promise<void>): Promise<void> {
    this.exchanges = this.exchanges.then(async () => {
      if (!this.isOpen || performance.now() < this.quietUntil) return;
      try {
        await task();
      } catch (error) {
        const trouble = asRefusal(error);
        this.quietUntil = performance.now() + trouble.retrySeconds * 1000;
        this.update({ trouble });
      }
      this.count();
    });
    return this.exchanges;
  }

  private count(): void {
    const keys = this.replica.unsent();
    const refused = keys.filter((key) => this.refusals.has(key));
    const { unsent, refused: before } = this.state;
    if (keys.length === unsent && refused.length === before.length) return;
    this.update({ unsent: keys.length, refused });
  }

  private async receive(): Promise<void> {
    const { profile } = this.member;
    await openProfile(profile);
    const me = await this.call<Me>("GET", "me");
    if (me.revision !== this.received) {
      const since = this.received !== null && this.received < me.revision ? this.received : 0;
      type Work = { records: Record<string, Remote> };
      const fetchRecords = async () =>
        (await this.call<Work>("GET", `work?since=${since}`)).records;
      await this.replica.receive(fetchRecords, since === 0);
      this.received = me.revision;
    }
    noteRoom(me.room);
    const { id, name } = currentProfile();
    if (id === profile && name !== me.name) renameProfile(profile, me.name);
    this.update({ me });
  }

  private async send(): Promise<void> {
    for (const key of this.replica.unsent()) {
      const waited = performance.now() - (this.refusals.get(key) ?? Number.NEGATIVE_INFINITY);
      if (!this.isOpen || waited < REFUSED_MILLISECONDS) continue;
      try {
        await this.replica.send(key, (base, value) => this.save(key, base, value));
        this.refusals.delete(key);
      } catch (error) {
        // One file that is too large must not hold up the rest.
        if (!["too_large", "quota", "malformed"].includes(asRefusal(error).reason)) throw error;
        this.refusals.set(key, performance.now());
      }
    }
  }

  private async save(key: string, base: number | null, value: unknown): Promise<Remote | null> {
    try {
      const { revision } = await this.call<Remote>("PUT", `work/${pathOf(key)}`, { base, value });
      return { revision, value };
    } catch (error) {
      const { reason, body } = asRefusal(error);
      if (reason !== "stale") throw error;
      return typeof body.revision === "number"
        ? { revision: body.revision, value: body.value }
        : null;
    }
  }
}
