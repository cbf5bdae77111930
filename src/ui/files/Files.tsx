import type { Store } from '../../storage/format';
import { LAZY_PARTS } from '../lazy-parts';
import { exporting, importing, picker } from './file-dialogs';
import { ExportDialog } from './ExportDialog';

/** The files that are left wait until the dialog of the one before has gone. */
function goOnWith(rest: readonly File[]): void {
  importing.value = [];
  if (rest.length > 0) setTimeout(() => (importing.value = rest));
}

export function Files({ store }: { store: Store }) {
  const files = importing.value;
  const part = LAZY_PARTS.importer.use(files.length > 0);
  return (
    <>
      {/* With no `accept`, under which iOS would grey out a file that had been renamed. */}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          importing.value = [...(currentTarget.files ?? [])];
          // So that the same file can be picked again.
          currentTarget.value = '';
        }}
      />
      {part && files.length > 0 && <part.Importer store={store} files={files} onClose={goOnWith} />}
      <Exports />
    </>
  );
}

export function Exports() {
  const { value } = exporting;
  return value && <ExportDialog {...value} onClose={() => (exporting.value = null)} />;
}
