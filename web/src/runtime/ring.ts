const CAPACITY = 1 << 16;
const HEADER_BYTES = 12;
const WRITTEN = 0;
const READ = 1;
const CLOSED = 2;

/** A queue of bytes in shared memory, with one writer and one reader that may block. */
export class Ring {
  /** Totals since the start. They wrap at 2³², which the capacity divides. Then a flag. */
  private readonly counts: Int32Array;
  private readonly bytes: Uint8Array;

  constructor(readonly memory = new SharedArrayBuffer(HEADER_BYTES + CAPACITY)) {
    this.counts = new Int32Array(memory, 0, 3);
    this.bytes = new Uint8Array(memory, HEADER_BYTES);
  }

  /** Writes what fits, and returns the rest. */
  write(data: Uint8Array): Uint8Array {
    const written = Atomics.load(this.counts, WRITTEN);
    const room = CAPACITY - ((written - Atomics.load(this.counts, READ)) | 0);
    const fitting = data.subarray(0, room);
    fitting.forEach((byte, offset) => {
      this.bytes[(written + offset) & (CAPACITY - 1)] = byte;
    });
    Atomics.add(this.counts, WRITTEN, fitting.length);
    Atomics.notify(this.counts, WRITTEN);
    return data.subarray(room);
  }

  /** The writer has left for good. */
  close(): void {
    Atomics.store(this.counts, CLOSED, 1);
  }

  /** Never returns once the writer has left. */
  sleepIfClosed(): void {
    Atomics.wait(this.counts, CLOSED, 1);
  }

  /** The newest byte that is still unread. */
  peekLast(): number | undefined {
    const written = Atomics.load(this.counts, WRITTEN);
    if (written === Atomics.load(this.counts, READ)) return undefined;
    return this.bytes[(written - 1) & (CAPACITY - 1)];
  }

  /** Takes all there is, after waiting for some if there is none. */
  read(milliseconds: number): Uint8Array {
    const read = Atomics.load(this.counts, READ);
    Atomics.wait(this.counts, WRITTEN, read, milliseconds);
    const length = (Atomics.load(this.counts, WRITTEN) - read) | 0;
    const data = new Uint8Array(length).map((_, i) => this.bytes[(read + i) & (CAPACITY - 1)] ?? 0);
    Atomics.add(this.counts, READ, length);
    return data;
  }
}
