import { signal } from '@preact/signals';

/** An error of the app's own that no screen was there to catch, such as one in the answer to a tap. */
export const crash = signal<Error | null>(null);

/** The browser's own complaints, and those of its extensions, are no reason to stop a game. */
function note(error: unknown): void {
  if (error instanceof Error && !(error instanceof DOMException) && error.stack?.includes(location.origin))
    crash.value ??= error;
}

export function watchForCrashes(): void {
  addEventListener('error', ({ error }) => note(error));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
}
