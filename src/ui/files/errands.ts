// Files come and go in dialogs that lie over the whole app, so that they outlast a curtain or a crash.
import { signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Side } from '../../engine/side';
import type { Store } from '../../storage/format';
import { backupFiles, gameFile, parcelOf } from '../../storage/game-file';
import { SIDE } from '../common/words';

export interface Export {
  title: string;
  about: string;
  files: () => Promise<File[]>;
  /** Called once they have been shared or downloaded. */
  onGone?: () => void;
}

export const exporting = signal<Export | null>(null);
export const importing = signal<File | null>(null);

export const picker = createRef<HTMLInputElement>();
export const pickGameFile = () => picker.current?.click();

export function exportGame(file: () => Promise<File>): void {
  const about = 'Import this file on another device to play on there, or keep it as a copy.';
  exporting.value = { title: 'Export the game', about, files: async () => [await file()] };
}

export const exportStored = (store: Store, id: string) =>
  exportGame(async () => gameFile(await parcelOf(store, id)));

export function sendGame(match: { file(to: Side): Promise<File> }, to: Side, onGone?: () => void): void {
  const about = 'The other player imports this file, and sees what has happened.';
  const files = async () => [await match.file(to)];
  exporting.value = { title: `Send to the ${SIDE[to]} player`, about, files, onGone };
}

export function backUp(store: Store): void {
  const about = 'Every game on this device, and your own campaigns. Keep it somewhere else.';
  exporting.value = { title: 'Back up everything', about, files: () => backupFiles(store) };
}
