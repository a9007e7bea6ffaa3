import { type HeapObject, type Machine, pairsOf } from "../machine";
import type { Event, Value } from "../recording";

/** What a whole run shows of its objects, so that each keeps one look from the first step on. */
export class Habits {
  /** For each class, its fields and the classes that they have held. */
  private readonly held = new Map<string, Map<Value, Set<string>>>();
  /** The field that holds a list, for the instances that will be put in it. */
  private readonly holders = new Map<number, Set<string>>();
  /** As `class.field`, those that have held something else than None. */
  private readonly filled = new Set<string>();
  private readonly growingAtStart = new Set<number>();
  private readonly links = new Map<string, Value[]>();

  see(event: Event, machine: Machine): void {
    if (typeof event === "number" || (event[0] !== "put" && event[0] !== "splice")) return;
    const object = machine.objects[event[1]] as HeapObject;
    if (object.kind === "instance") this.seeFields(object, machine);
    else this.seeItems(object, event[0] === "put" ? [event[3]] : event[4], machine);
    if (event[0] === "splice" && event[4].length === 1 && object.size > 1) {
      if (event[2] === 0) this.growingAtStart.add(object.number);
      else this.growingAtStart.delete(object.number);
    }
  }

  /** The fields through which objects of this class lead to others of the same class. */
  linksOf(type: string): Value[] {
    if (!this.links.has(type)) {
      const fields = [...(this.held.get(type) ?? [])];
      const leadsBack = (types: Set<string>) => this.reachedFrom(types).has(type);
      const links = fields.filter(([, types]) => leadsBack(types));
      // A tree may happen to have no left child at all.
      const unused = fields.filter(
        ([field]) => links.length && !this.filled.has(`${type}.${field}`),
      );
      this.links.set(
        type,
        [...links, ...unused].map(([field]) => field),
      );
    }
    return this.links.get(type) ?? [];
  }

  growsAtStart(list: HeapObject): boolean {
    return this.growingAtStart.has(list.number);
  }

  private seeFields(object: HeapObject, machine: Machine): void {
    const fields = this.held.get(object.type) ?? new Map<Value, Set<string>>();
    this.held.set(object.type, fields);
    for (const { key, value } of pairsOf(object)) {
      const types = fields.get(key) ?? new Set();
      fields.set(key, types);
      if (value !== null) this.filled.add(`${object.type}.${key}`);
      const target = machine.objectOf(value);
      if (target?.kind === "instance") types.add(target.type);
      else if (target && target.kind !== "dict" && !this.holders.has(target.number)) {
        this.holders.set(target.number, types);
        this.seeItems(target, target.parts, machine);
      }
    }
  }

  private seeItems(object: HeapObject, values: Value[], machine: Machine): void {
    const types = this.holders.get(object.number);
    for (const value of types ? values : []) {
      const item = machine.objectOf(value);
      if (item?.kind === "instance") types?.add(item.type);
    }
  }

  private reachedFrom(types: Set<string>): Set<string> {
    const reached = new Set(types);
    for (const type of reached) {
      for (const next of this.held.get(type)?.values() ?? []) {
        for (const each of next) reached.add(each);
      }
    }
    return reached;
  }
}
