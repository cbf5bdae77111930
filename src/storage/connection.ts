import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { NoAnswer } from './errors';

/** Anything may have happened to a record since it was written, so none has a type until it is checked. */
interface Schema extends DBSchema {
  summaries: { key: string; value: unknown };
  setups: { key: string; value: unknown };
  heads: { key: string; value: unknown };
  chronicles: { key: [string, number]; value: unknown };
  digests: { key: [string, number]; value: unknown };
  /** When each discarded game was discarded. */
  bin: { key: string; value: unknown };
  campaigns: { key: string; value: unknown };
  traces: { key: string; value: unknown };
}

const STORES = [
  'summaries',
  'setups',
  'heads',
  'chronicles',
  'digests',
  'bin',
  'campaigns',
  'traces',
] as const;
const VERSION = 4;

/** Safari has been known never to answer at all, and a frozen tab can block every transaction. */
const PATIENCE_MS = 10_000;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;
export type Reading = Transaction<'readonly' | 'readwrite'>;
export type Writing = Transaction<'readwrite'>;

export const chronicleOf = (id: string, from = 0) => IDBKeyRange.bound([id, from], [id, Infinity]);

/** Rejects once the work has given no sign of progress for too long. A long import keeps giving them. */
function withDeadline<T>(work: (progress: () => void) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const progress = () => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new NoAnswer()), PATIENCE_MS);
    };
    progress();
    void work(progress)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

function abort(tx: Pick<IDBTransaction, 'abort'>): void {
  try {
    tx.abort();
  } catch {
    // It has ended already, or is committing.
  }
}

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

  function open() {
    const opening = openDB<Schema>(name, VERSION, {
      upgrade(database) {
        for (const store of STORES)
          if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
      },
      blocking: () => void opening.then((database) => database.close()),
    });
    return withDeadline(() => opening);
  }

  async function attempt<Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    work: (tx: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    const tx = (await (connection ??= open())).transaction(STORES, mode, { durability: 'strict' });
    try {
      const [result] = await withDeadline((progress) => {
        tx.addEventListener('success', progress, { capture: true });
        // Only `done` tells of a full disk.
        return Promise.all([work(tx), tx.done]);
      });
      return result;
    } catch (error) {
      // A request that was cut off says only that it was. The transaction says why.
      const cause = tx.error ?? error;
      // What has been reported as failed must not commit later, whole or in part.
      abort(tx);
      throw cause;
    }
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
