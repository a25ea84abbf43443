import { openDB, unwrap, type IDBPDatabase, type IDBPTransaction } from 'idb';

const OPEN_TIMEOUT_MS = 5000;
const IDLE_TIMEOUT_SECONDS = 20;

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

function createTimeoutError(message: string): DOMException {
  return new DOMException(message, 'TimeoutError');
}

function tryAbort(transaction: Transaction): boolean {
  try {
    transaction.abort();
    return true;
  } catch {
    // It has finished, or is committing.
    return false;
  }
}

/** Aborts `transaction` and rejects once `getSuccessCount` has not changed for the idle timeout. */
function abortWhenIdle(transaction: Transaction, getSuccessCount: () => number): Promise<never> {
  return new Promise((_, reject) => {
    // Counts ticks and not elapsed time, so that a busy main thread is not mistaken for an idle database.
    let idleSeconds = 0;
    let successCount = getSuccessCount();
    const timer = setInterval(() => {
      idleSeconds = successCount === getSuccessCount() ? idleSeconds + 1 : 0;
      successCount = getSuccessCount();
      if (idleSeconds < IDLE_TIMEOUT_SECONDS || !tryAbort(transaction)) return;
      clearInterval(timer);
      reject(createTimeoutError(`No request succeeded in ${IDLE_TIMEOUT_SECONDS} s`));
    }, 1000);
    const stopTimer = (): void => clearInterval(timer);
    transaction.done.then(stopTimer, stopTimer);
  });
}

/** An IndexedDB database that opens on first use, reopens after a lost connection, and times out. */
export class Database {
  private readonly name: string;
  private readonly storeNames: string[];
  private connection: Promise<IDBPDatabase> | undefined;
  /** Requests of all transactions, so that one queued behind a long one does not time out. */
  private successCount = 0;

  constructor(name: string, storeNames: string[]) {
    this.name = name;
    this.storeNames = storeNames;
  }

  /** Commits all that `callback` writes, or nothing. `callback` runs again if the connection was lost. */
  async transact<Result>(callback: (transaction: Transaction) => Result | Promise<Result>): Promise<Result> {
    const connection = this.connect();
    const database = await connection;
    try {
      return await this.runTransaction(database, callback);
    } catch (error) {
      // A closed connection throws InvalidStateError. WebKit reports a lost one as UnknownError.
      if (!['InvalidStateError', 'UnknownError'].includes(Object(error).name)) throw error;
      database.close();
      if (this.connection === connection) this.connection = undefined;
      return this.runTransaction(await this.connect(), callback);
    }
  }

  /** Returns whether every store was emptied. */
  clear(): Promise<boolean> {
    return this.transact((transaction) =>
      Promise.all(this.storeNames.map((name) => transaction.objectStore(name).clear())),
    ).then(
      () => true,
      () => false,
    );
  }

  private async runTransaction<Result>(
    database: IDBPDatabase,
    callback: (transaction: Transaction) => Result | Promise<Result>,
  ): Promise<Result> {
    const transaction = database.transaction(this.storeNames, 'readwrite');
    unwrap(transaction).addEventListener('success', () => this.successCount++, true);
    const timeout = abortWhenIdle(transaction, () => this.successCount);
    try {
      const completion = Promise.all([(async () => callback(transaction))(), transaction.done]);
      return (await Promise.race([completion, timeout]))[0];
    } catch (error) {
      tryAbort(transaction);
      throw unwrap(transaction).error ?? error;
    }
  }

  private connect(): Promise<IDBPDatabase> {
    if (this.connection) return this.connection;
    const disconnect = (): void => {
      if (this.connection === connection) this.connection = undefined;
    };
    const connection = new Promise<IDBPDatabase>((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(createTimeoutError(`Database "${this.name}" did not open in ${OPEN_TIMEOUT_MS} ms`));
        // Until then, queued transactions fail at once and do not each wait for the timeout.
        setTimeout(disconnect, OPEN_TIMEOUT_MS);
      }, OPEN_TIMEOUT_MS);
      void this.open()
        .then(resolve, (error: unknown) => {
          disconnect();
          reject(error);
        })
        .finally(() => clearTimeout(timer));
    });
    return (this.connection = connection);
  }

  private async open(): Promise<IDBPDatabase> {
    const database: IDBPDatabase = await openDB(this.name, 1, {
      upgrade: (created) => this.storeNames.forEach((name) => created.createObjectStore(name)),
      blocking: () => database.close(),
    });
    return database;
  }
}
