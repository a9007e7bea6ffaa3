/** The marks of the class on the desk. Each change is saved at once, and kept until it is. */

import type { MarksStore, StudentMarks } from "./store";

export type ClassMarks = Record<string, StudentMarks>;

export class MarkBook {
  marks: ClassMarks = {};
  /** Whether the store refused the last attempt. */
  hasFailed = false;
  private readonly unsaved = new Map<string, StudentMarks>();
  private saving: Promise<void> | null = null;

  constructor(
    readonly store: MarksStore,
    private readonly onSaved: () => void,
  ) {}

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  async load(): Promise<void> {
    await this.saving;
    const before = this.marks;
    const kept = await this.store.load();
    // A mark that was typed meanwhile is later than what the store has just given.
    const typed = Object.entries(this.marks).filter(([key, marks]) => marks !== before[key]);
    this.marks = { ...kept, ...Object.fromEntries([...this.unsaved, ...typed]) };
  }

  change(changed: ClassMarks): void {
    this.marks = { ...this.marks, ...changed };
    for (const [student, marks] of Object.entries(changed)) this.unsaved.set(student, marks);
    this.save();
  }

  save(): void {
    this.saving ??= this.saveEach().then(() => {
      this.saving = null;
      if (!this.hasFailed && !this.isSaved) this.save();
      this.onSaved();
    });
  }

  /** One student's refusal does not hold up the others. */
  private async saveEach(): Promise<void> {
    let hasFailed = false;
    for (const [student, marks] of this.unsaved) {
      try {
        await this.store.save(student, marks);
        if (this.unsaved.get(student) === marks) this.unsaved.delete(student);
      } catch {
        hasFailed = true;
      }
    }
    this.hasFailed = hasFailed;
  }
}
