import { Download, Share } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button } from '../common/Button';
import { causeOf } from '../common/cause';
import { Dialog } from '../common/Dialog';
import { download } from '../common/save-file';
import { useOutcome } from '../common/useOutcome';
import type { Export } from './errands';

/** The player closed the share sheet, or tapped again while it was opening. */
const NO_REFUSAL = ['AbortError', 'InvalidStateError'];

const sizeOf = ({ size }: File) =>
  size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;

/** The file is made first, since a share sheet opens only straight after a tap. */
export function ExportDialog({
  title,
  about,
  files: make,
  onGone,
  onClose,
}: Export & { onClose: () => void }) {
  const outcome = useOutcome(make);
  const [refused, setRefused] = useState(false);
  const files = outcome && 'value' in outcome ? outcome.value : null;
  const shareable = files && !refused && 'canShare' in navigator && navigator.canShare({ files });

  const gone = () => {
    onGone?.();
    onClose();
  };
  const share = (files: File[]) =>
    navigator.share({ files }).then(gone, (error: unknown) => {
      if (!(error instanceof DOMException && NO_REFUSAL.includes(error.name))) setRefused(true);
    });
  const save = (files: File[]) => {
    files.forEach(download);
    gone();
  };

  return (
    <Dialog
      title={title}
      onClose={onClose}
      buttons={
        files && (
          <>
            <Button tone={shareable ? 'plain' : 'primary'} icon={Download} onClick={() => save(files)}>
              Download
            </Button>
            {shareable && (
              <Button tone="primary" icon={Share} onClick={() => void share(files)}>
                Share
              </Button>
            )}
          </>
        )
      }
    >
      {outcome && 'error' in outcome ? (
        <p class="attack-ink" role="alert">
          The file could not be made. {causeOf(outcome.error)}
        </p>
      ) : (
        <>
          <p>{about}</p>
          <ul class="rows" aria-live="polite">
            {files?.map((file) => (
              <li key={file.name}>
                <b>{file.name}</b> <span>{sizeOf(file)}</span>
              </li>
            )) ?? <li>Packing…</li>}
          </ul>
          <p class="note">A game’s file holds both sides’ secrets, so play by file is on trust.</p>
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
