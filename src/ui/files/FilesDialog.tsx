import { Download, Share } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Exported, Shortfall } from '../../storage/pack-game';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { download } from '../common/save-file';
import type { Export } from './file-dialogs';

/** The player closed the share sheet, or tapped again while it was opening. */
const NO_REFUSAL = ['AbortError', 'InvalidStateError'];

const sizeOf = ({ size }: File) =>
  size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;

function shortfallWords(shortfall: Shortfall): string {
  const name = `“${shortfall.name}”`;
  switch (shortfall.kind) {
    case 'missing':
      return `${name} is missing from this backup. ${causeOf(shortfall.error)}`;
    case 'damaged':
      return `${name} is in the file as it lies, but cannot be imported here. ${causeOf(shortfall.error)}`;
    case 'thinned':
      if (shortfall.error)
        return `The replay of ${name} could not be read, so it has fewer stops in the file. The game and its log are whole.`;
      return `${name} is so large that its replay has fewer stops in the file. The game and its log are whole.`;
  }
}

interface Props extends Pick<Export, 'title' | 'about' | 'onGone'> {
  outcome: { value: Exported } | { error: unknown } | null;
  onRetry: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

/** The files are made first, since a share sheet opens only straight after a tap. */
export function FilesDialog({ title, about, outcome, onGone, onRetry, onClose, children }: Props) {
  const [refused, setRefused] = useState(false);
  const { files = [], shortfalls = [] } = outcome && 'value' in outcome ? outcome.value : {};
  const failed = outcome && 'error' in outcome;
  const missing = failed || shortfalls.some(({ kind }) => kind === 'missing');
  const sound = shortfalls.every(({ kind }) => kind === 'thinned');
  const shareable = files.length > 0 && !refused && 'canShare' in navigator && navigator.canShare({ files });

  const gone = () => {
    onGone?.();
    onClose();
  };
  const share = () =>
    navigator.share({ files }).then(gone, (error: unknown) => {
      if (!(error instanceof DOMException && NO_REFUSAL.includes(error.name))) setRefused(true);
    });
  const save = () => {
    files.forEach(download);
    gone();
  };

  return (
    <Dialog
      kind={sound ? '' : 'stacked'}
      title={title}
      onClose={onClose}
      buttons={
        outcome && (
          <>
            {files.length > 0 && (
              <Button tone={sound && !shareable ? 'primary' : 'plain'} icon={Download} onClick={save}>
                {sound ? 'Download' : 'Download anyway'}
              </Button>
            )}
            {shareable && (
              <Button tone={sound ? 'primary' : 'plain'} icon={Share} onClick={() => void share()}>
                {sound ? 'Share' : 'Share anyway'}
              </Button>
            )}
            {missing && (
              <Button tone="primary" onClick={onRetry}>
                Try again
              </Button>
            )}
          </>
        )
      }
    >
      {failed ? (
        <p class="attack-ink" role="alert">
          The file could not be made. {causeOf(outcome.error)}
        </p>
      ) : (
        <>
          {sound && <p>{about}</p>}
          {children}
          {shortfalls.map((shortfall, index) => (
            <p key={index} class={shortfall.kind === 'thinned' ? 'soft' : 'attack-ink'} role="alert">
              {shortfallWords(shortfall)}
            </p>
          ))}
          <ul class="rows" aria-live="polite">
            {!outcome && <li>Packing…</li>}
            {files.map((file) => (
              <li key={file.name}>
                <b>{file.name}</b> <span>{sizeOf(file)}</span>
              </li>
            ))}
          </ul>
          <p class="note">
            A game’s file holds any secrets and the dice to come, so play by file is on trust.
          </p>
        </>
      )}
      {refused && (
        <p class="attack-ink" role="alert">
          This device would not share it. Download it instead.
        </p>
      )}
    </Dialog>
  );
}
