// Files come and go in dialogs that lie over the whole app, so that they outlast a curtain or a crash.
import { signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Seat } from '../../engine/seat';
import { type Guard, storedGuards } from '../../play/locks';
import type { OrdersByFile } from '../../play/orders-by-file';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Seating, Summary } from '../../storage/summary';
import { backupFiles, storedGameFile } from '../../storage/export';
import type { Store } from '../../storage/format';
import type { Exported } from '../../storage/pack-game';
import { seatAdjective } from '../common/words';

export interface Export {
  title: string;
  about: string;
  /** A file holds both sides' secrets, so these PINs are asked for first. */
  guards: () => Promise<Guard[]>;
  /** A game by file is exported for the other player, unless it is `to` this device's own seat. */
  files: (to?: Seat) => Promise<Exported>;
  /** The player is not asked whom it is for. */
  addressed?: boolean;
  /** Called once they have been shared or downloaded. */
  onGone?: () => void;
}

export interface Exportable {
  summary: Summary;
  export(to?: Seat, seating?: Seating): Promise<Exported>;
  markSent(toAnother: boolean): Promise<void>;
  seats: { seating: Seating; haveStandingOrders: boolean; fileGuards(): Guard[] };
  ordersByFile?: Pick<OrdersByFile<RulesetTypes>, 'waiting' | 'unsent' | 'sending' | 'seatingFor'> | null;
}

export const exporting = signal<Export | null>(null);
/** They are taken in order. */
export const importing = signal<readonly File[]>([]);

export const picker = createRef<HTMLInputElement>();
export const pickGameFile = () => picker.current?.click();

const ONE_GAME = {
  title: 'Export the game',
  about: 'Import this file on another device to play on there, or keep it as a copy.',
};

function from(match: Exportable, then?: () => void): Pick<Export, 'guards' | 'files' | 'onGone'> {
  const guards = match.seats.fileGuards();
  const { ordersByFile } = match;
  let toAnother = true;
  let markSent = () => match.markSent(toAnother);
  const files = (to?: Seat) => {
    toAnother = !to;
    if (!ordersByFile) return match.export(to);
    const sent = ordersByFile.sending();
    markSent = async () => (toAnother ? sent() : undefined);
    // His other device takes all of this one's seats.
    return match.export(to, match.seats.seating);
  };
  const onGone = () => {
    // If that is not stored, Undo and Send are only offered a little too long.
    markSent().catch(() => undefined);
    then?.();
  };
  return { guards: () => Promise.resolve(guards), files, onGone };
}

export function exportGame(match: Exportable, onGone?: () => void): void {
  exporting.value = { ...ONE_GAME, ...from(match, onGone) };
}

export function exportStored(store: Store, id: string): void {
  const guards = () => storedGuards(store, [{ id }]);
  exporting.value = { ...ONE_GAME, guards, files: (to) => storedGameFile(store, id, to) };
}

/** With simultaneous orders, one file does for every other player. */
export function sendToAll(match: Exportable, title = 'Send your orders'): void {
  const about =
    'One file does for all the other players, so a group chat is the place for it. Anyone who is new to the game imports it and chooses his seat.';
  exporting.value = { title, about, ...from(match), addressed: true };
}

export function sendGame(match: Exportable, to: Seat, onGone?: () => void): void {
  const player = seatAdjective(match.summary, to);
  const standing = match.seats.haveStandingOrders
    ? ' While he has the game, your standing orders make your small choices, such as where to retreat. They are in the menu.'
    : '';
  const about = match.ordersByFile
    ? 'He imports this file, and from then on writes his orders on his own device.'
    : `The ${player} player imports this file, and sees what has happened.${standing}`;
  exporting.value = {
    title: `Send to the ${player} player`,
    about,
    ...from(match, onGone),
    files: () => match.export(to, match.ordersByFile?.seatingFor(to)),
    addressed: true,
  };
}

export const sendResult = (match: Exportable, to: Seat) =>
  match.ordersByFile ? sendToAll(match, 'Send the result') : sendGame(match, to);

export function backUp(store: Store): void {
  const about = 'Every game on this device, and your own campaigns. Keep it somewhere else.';
  const guards = async () => {
    const { games, damaged } = await store.list();
    return storedGuards(store, [...games, ...damaged]);
  };
  exporting.value = { title: 'Back up everything', about, guards, files: () => backupFiles(store) };
}
