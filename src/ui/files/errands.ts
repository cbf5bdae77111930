// Files come and go in dialogs that lie over the whole app, so that they outlast a curtain or a crash.
import { signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Store } from '../../storage/format';
import { backupFiles, gameFile, parcelOf } from '../../storage/game-file';

export interface Export {
  title: string;
  about: string;
  files: () => Promise<File[]>;
}

export const exporting = signal<Export | null>(null);
export const importing = signal<File | null>(null);

export const picker = createRef<HTMLInputElement>();
export const pickGameFile = () => picker.current?.click();

export function exportGame(file: () => Promise<File>, title = 'Export the game'): void {
  const about = 'Import this file on another device to play on there, or keep it as a copy.';
  exporting.value = { title, about, files: async () => [await file()] };
}

export const exportStored = (store: Store, id: string) =>
  exportGame(async () => gameFile(await parcelOf(store, id)));

export function sendGame(file: () => Promise<File>, player: string): void {
  const about = 'The other player imports this file, sees what has happened, and sends one back.';
  exporting.value = { title: `Send to the ${player} player`, about, files: async () => [await file()] };
}

export function backUp(store: Store): void {
  const about = 'Every game on this device, and your own campaigns. Keep it somewhere else.';
  exporting.value = { title: 'Back up everything', about, files: () => backupFiles(store) };
}
