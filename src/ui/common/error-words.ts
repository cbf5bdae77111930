import { NoAnswer } from '../../storage/errors';

const BLOCKED =
  'The browser is blocking storage for this site. Allow it in the settings for cookies and site data.';
const DROPPED = 'The connection to the device’s storage was lost.';

/** What the browser's own errors mean, where its storage has raised them. */
const STORAGE_FAULTS: Partial<Record<string, string>> = {
  QuotaExceededError: 'The device’s storage is full.',
  SecurityError: BLOCKED,
  InvalidStateError: DROPPED,
  AbortError: DROPPED,
  UnknownError: DROPPED,
  VersionError: 'A newer Bivouac has been here. Update the app to reach its games.',
};

/** Safari's storage can stay lost, or silent, until the page is loaded again. */
export const needsReload = (error: unknown) => error instanceof NoAnswer || causeOf(error) === DROPPED;

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Chromium gives a refusal no name of its own.
  if (error.name === 'UnknownError' && error.message.includes('denied')) return BLOCKED;
  return STORAGE_FAULTS[error.name] ?? (error.message || error.name);
}
