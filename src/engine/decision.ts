import { timesIn } from './lists';
import { type Owner, type Seat, seatOf, type SeatOrTable } from './seat';

export interface Asked extends Owner {
  /** Whether it needs that seat's secrets. If not, it is made on the table. */
  secret: boolean;
}

/** For a game that asks one seat at a time. */
export const waitingFor = (asked: Asked | null): Asked[] => (asked ? [asked] : []);

export interface Decision<Action> extends Asked {
  /** Empty in a view that may not know them. */
  choices: readonly Choice<Action>[];
}

export type Choice<Action> = { kind: 'action'; action: Action } | Menu<Action> | Pick<Action>;

/** What one piece may do. Routes are dear to find, so they are listed only for a piece that is asked about. */
export interface Menu<Action> {
  kind: 'menu';
  piece: number;
  actions(): Action[];
  /** The same actions in the same order, for one who wants only one of them. */
  listing?(): Listing<Action>;
}

/** As much of a list as can be given without making its items. */
export interface Listing<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
}

/** Choose from `least` to `most` things out of a pool. A thing picked twice is listed twice. */
export interface Pick<Action> extends PickBounds {
  kind: 'pick';
  suggested: readonly number[];
  action(picked: readonly number[]): Action;
}

export interface PickBounds {
  pool: readonly { id: number; least: number; most: number }[];
  least: number;
  most: number;
}

export function fitsPick({ pool, least, most }: PickBounds, picked: readonly number[]): boolean {
  if (picked.length < least || picked.length > most) return false;
  return (
    picked.every((id) => pool.some((entry) => entry.id === id)) &&
    pool.every((entry) => {
      const times = timesIn(picked, entry.id);
      return times >= entry.least && times <= entry.most;
    })
  );
}

/** Takes what the pool demands, then lets `choose` add from the ids that have room until there are `count`. */
export function fillPick(
  { pool }: { pool: PickBounds['pool'] },
  count: number,
  choose: (open: readonly number[], picked: readonly number[]) => number,
): number[] {
  const picked: number[] = [];
  let open: number[] = [];
  for (const { id, least, most } of pool) {
    for (let taken = 0; taken < least; taken++) picked.push(id);
    if (least < most) open.push(id);
  }
  while (picked.length < count) {
    const id = choose(open, picked);
    if (picked.push(id) === count) break;
    const times = timesIn(picked, id);
    if (pool.some((entry) => entry.id === id && times >= entry.most))
      open = open.filter((each) => each !== id);
  }
  return picked;
}

/** Who must hold the device for a decision. */
export function holderOf(asked: Asked | null | undefined): SeatOrTable {
  return asked?.secret ? seatOf(asked) : 'table';
}

/** The same for the question of `seat` if it is waiting, and otherwise for that of the first seat that is. */
export function nextHolder(waiting: readonly Asked[], seat?: Seat): SeatOrTable {
  const preferred = waiting.length > 1 ? waiting.find((asked) => seatOf(asked) === seat) : undefined;
  return holderOf(preferred ?? waiting[0]);
}
