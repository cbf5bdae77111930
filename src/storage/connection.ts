import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

/** Anything may have happened to a record since it was written, so none has a type until it is checked. */
interface Schema extends DBSchema {
  summaries: { key: string; value: unknown };
  setups: { key: string; value: unknown };
  heads: { key: string; value: unknown };
  chronicles: { key: [string, number]; value: unknown };
  /** When each discarded game was discarded. */
  bin: { key: string; value: unknown };
  campaigns: { key: string; value: unknown };
}

const STORES = ['summaries', 'setups', 'heads', 'chronicles', 'bin', 'campaigns'] as const;
const VERSION = 2;

/** Safari has been known never to answer at all. */
const PATIENCE_MS = 10_000;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** What a connection that the system has dropped says, in the middle of a write or when it is next used. */
const isDropped = (error: unknown) =>
  error instanceof DOMException && ['AbortError', 'InvalidStateError', 'UnknownError'].includes(error.name);

/** Gives a function that runs its work in one strict transaction. */
export function connect(name: string) {
  let connection: Promise<IDBPDatabase<Schema>> | null = null;

  function disconnect(): void {
    void connection?.then(
      (database) => database.close(),
      () => undefined,
    );
    connection = null;
  }

  const open = () =>
    new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
      const opening = openDB<Schema>(name, VERSION, {
        upgrade(database) {
          for (const store of STORES)
            if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
        },
        blocking: () => void opening.then((database) => database.close()),
      });
      const deadline = setTimeout(
        () => reject(new Error('The device’s storage does not answer.')),
        PATIENCE_MS,
      );
      void opening.then(resolve, reject).finally(() => clearTimeout(deadline));
    });

  async function attempt<Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    work: (tx: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    const tx = (await (connection ??= open())).transaction(STORES, mode, { durability: 'strict' });
    const working = work(tx).catch((error: unknown) => {
      // A request that was cut off says only that it was. The transaction says why.
      if (tx.error) throw tx.error;
      // Work that throws would leave its earlier requests to commit alone.
      tx.abort();
      throw error;
    });
    // Only `done` tells of a full disk.
    const [result] = await Promise.all([working, tx.done]);
    return result;
  }

  return async <Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    work: (tx: Transaction<Mode>) => Promise<T>,
  ): Promise<T> => {
    for (let retries = 1; ; retries--) {
      try {
        return await attempt(mode, work);
      } catch (error) {
        disconnect();
        if (retries === 0 || !isDropped(error)) throw error;
      }
    }
  };
}
