/** Runs in the page. `window.times` gets how long each action's save took, from the start of its transaction to its end. */
export function timeWrites() {
  const times: number[] = [];
  Object.assign(window, { times });
  const starts = new WeakMap<IDBTransaction, number>();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const [start, tx] = [performance.now(), transaction.apply(this, args)];
    starts.set(tx, start);
    return tx;
  };
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (...args) {
    const tx = this.transaction;
    if (this.name === 'chronicles')
      tx.addEventListener('complete', () => times.push(performance.now() - starts.get(tx)!));
    return add.apply(this, args);
  };
}
