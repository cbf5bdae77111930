import type { Store } from '../storage/format';
import { Button } from './common/Button';
import { ErrorScreen } from './common/ErrorScreen';
import { backUp, exportStored } from './files/file-dialogs';
import { Exports } from './files/Files';
import { ReloadButton } from './ReloadButton';
import { route } from './route';
import { reloadApp } from './updates';

export function Crashed({ store, error }: { store: Store; error: unknown }) {
  const { kind, id } = route.peek();
  const startAtHome = () => {
    history.replaceState(null, '', '#/');
    reloadApp();
  };
  return (
    <>
      <ErrorScreen title="Something went wrong" error={error} advice="Every action so far has been saved.">
        {kind !== 'home' && <Button onClick={startAtHome}>Home</Button>}
        <Button onClick={() => (kind === 'game' ? exportStored(store, id) : backUp(store))}>Export</Button>
        <ReloadButton tone="primary" />
      </ErrorScreen>
      <Exports />
    </>
  );
}
