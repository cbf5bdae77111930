import { closeSync, openSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { UsageError } from './usage-error';

/** The file of `simulate --records`. Each line is written at once, so a run that is stopped keeps its games. */
export class RecordsFile {
  private readonly descriptor: number;

  constructor(
    private readonly path: string,
    campaignPath: string,
  ) {
    this.descriptor = this.attempt(() => {
      if (isSameFile(path, campaignPath)) throw new Error('it is the campaign file');
      return openSync(path, 'w');
    });
  }

  write(record: object): void {
    this.attempt(() => writeFileSync(this.descriptor, `${JSON.stringify(record)}\n`));
  }

  close(): void {
    this.attempt(() => closeSync(this.descriptor));
  }

  private attempt<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const { errno = 0 }: NodeJS.ErrnoException = error;
      const cause = getSystemErrorMap().get(errno)?.[1] ?? error.message;
      throw new UsageError(`${this.path}: cannot write the records there (${cause})`);
    }
  }
}

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return !!a && a.dev === b?.dev && a.ino === b.ino;
}
