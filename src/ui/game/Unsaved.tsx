import { useState } from 'preact/hooks';
import type { Match } from '../../play/match';
import type { RulesetTypes } from '../../engine/ruleset';
import { Button } from '../common/Button';
import { needsReload } from '../common/error-words';
import { ErrorScreen } from '../common/ErrorScreen';
import { exportGame } from '../files/file-dialogs';
import { ReloadButton } from '../ReloadButton';
import { goHome } from '../route';

const HELD =
  'Its result is held until it can be stored, and an exported file has it too. If you leave, the game stands as it did just before.';
const RELOAD = 'If trying again does not help, export the game, reload, and import that file.';

export function Unsaved<T extends RulesetTypes>({ match, error }: { match: Match<T>; error: unknown }) {
  const [exported, setExported] = useState(false);
  const lost = needsReload(error);
  return (
    <ErrorScreen title="That action was not saved" error={error} advice={lost ? `${HELD} ${RELOAD}` : HELD}>
      <Button onClick={goHome}>Leave</Button>
      <Button onClick={() => exportGame(match, () => setExported(true))}>Export</Button>
      {lost && (
        <ReloadButton refusal={!exported && 'Export the game first, or a reload will lose that action.'} />
      )}
      <Button tone="primary" onClick={() => void match.retry()}>
        Try again
      </Button>
    </ErrorScreen>
  );
}
