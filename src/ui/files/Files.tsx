import type { Store } from '../../storage/format';
import { LAZY_PARTS } from '../lazy-parts';
import { exporting, importing, picker } from './file-dialogs';
import { ExportDialog } from './ExportDialog';

export function Files({ store }: { store: Store }) {
  const file = importing.value;
  const part = LAZY_PARTS.importer.use(file !== null);
  return (
    <>
      {/* With no `accept`, under which iOS would grey out a file that had been renamed. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          importing.value = currentTarget.files?.[0] ?? null;
          // So that the same file can be picked again.
          currentTarget.value = '';
        }}
      />
      {part && file && <part.Importer store={store} file={file} onClose={() => (importing.value = null)} />}
      <Exports />
    </>
  );
}

export function Exports() {
  const { value } = exporting;
  return value && <ExportDialog {...value} onClose={() => (exporting.value = null)} />;
}
