import { UsageError } from './usage-error';
import { loadFile } from './load';

/** A bad file does not stop the rest from being checked. */
export function check(files: readonly string[]): void {
  for (const file of files) {
    try {
      loadFile(file);
      console.log(`${file}: ok`);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      console.error(error.message);
      process.exitCode = 1;
    }
  }
}
