// Files come and go in dialogs that lie over the whole app, so that they outlast a curtain or a crash.
import { signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Seat } from '../../engine/seat';
import { type Guard, storedGuards } from '../../play/locks';
import { backupFiles, storedGameFile } from '../../storage/export';
import type { Store } from '../../storage/format';
import type { Exported } from '../../storage/pack-game';
import { seatAdjective, type SeatNames } from '../common/words';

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

interface Exportable {
  summary: SeatNames;
  export(to?: Seat): Promise<Exported>;
  markSent(toAnother: boolean): Promise<void>;
  seats: { fileGuards(): Guard[] };
}

export const exporting = signal<Export | null>(null);
export const importing = signal<File | null>(null);

export const picker = createRef<HTMLInputElement>();
export const pickGameFile = () => picker.current?.click();

const ONE_GAME = {
  title: 'Export the game',
  about: 'Import this file on another device to play on there, or keep it as a copy.',
};

function from(match: Exportable, then?: () => void): Pick<Export, 'guards' | 'files' | 'onGone'> {
  const guards = match.seats.fileGuards();
  let toAnother = true;
  const files = (to?: Seat) => {
    toAnother = !to;
    return match.export(to);
  };
  const onGone = () => {
    // If that is not stored, Undo and Send are only offered a little too long.
    match.markSent(toAnother).catch(() => undefined);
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

export function sendGame(match: Exportable, to: Seat, onGone?: () => void): void {
  const player = seatAdjective(match.summary, to);
  const about = `The ${player} player imports this file, and sees what has happened. While he has the game, your standing orders make your small choices, such as where to retreat. They are in the menu.`;
  exporting.value = {
    title: `Send to the ${player} player`,
    about,
    ...from(match, onGone),
    files: () => match.export(to),
    addressed: true,
  };
}

export function backUp(store: Store): void {
  const about = 'Every game on this device, and your own campaigns. Keep it somewhere else.';
  const guards = async () => {
    const { games, damaged } = await store.list();
    return storedGuards(store, [...games, ...damaged]);
  };
  exporting.value = { title: 'Back up everything', about, guards, files: () => backupFiles(store) };
}
