import { createContext } from 'preact';
import type { GameStore } from '../../storage/format';

/** The games on this device, for a screen that begins another. */
export const StoreContext = createContext<GameStore | null>(null);
