/** Texts by key, in an IndexedDB database. Nothing here throws: browsers may forbid IndexedDB. */

const STORE = "records";

export interface Row {
  key: string;
  text: string;
}

export class Database {
  private opened?: Promise<IDBDatabase>;

  constructor(private readonly name: string) {}

  async get(key: string): Promise<string | null> {
    const row = await this.transact<Row | undefined>("readonly", (store) => store.get(key));
    return row?.text ?? null;
  }

  async rows(): Promise<Row[]> {
    return (await this.transact<Row[]>("readonly", (store) => store.getAll())) ?? [];
  }

  /** Resolves to whether the text was stored. */
  async put(key: string, text: string): Promise<boolean> {
    return (await this.transact("readwrite", (store) => store.put({ key, text }))) !== null;
  }

  /** Reads and writes in one transaction, so that another tab cannot come between. */
  update(key: string, change: (text: string | null) => string): void {
    this.transact("readwrite", (store) => {
      const reading = store.get(key);
      reading.onsuccess = () => store.put({ key, text: change(reading.result?.text ?? null) });
      return reading;
    });
  }

  erase(key: string): void {
    this.transact("readwrite", (store) => store.delete(key));
  }

  eraseUnder(start: string): void {
    this.transact("readwrite", (store) => store.delete(IDBKeyRange.bound(start, `${start}\uffff`)));
  }

  /** The request's result once it is committed, or null if it failed. */
  private async transact<T>(
    mode: IDBTransactionMode,
    ask: (store: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T | null> {
    try {
      this.opened ??= open(this.name);
      const transaction = (await this.opened).transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch {
      // Safari drops the connections of a tab that has been in the background.
      this.opened = undefined;
      return null;
    }
  }
}

function open(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}
