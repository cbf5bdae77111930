import type { RulesetTypes } from '../../engine/ruleset';
import type { Match } from '../../play/match';
import { Button } from '../common/Button';
import { exportGame } from '../files/file-dialogs';
import { ReloadButton } from '../ReloadButton';

interface Props<T extends RulesetTypes> {
  match: Match<T>;
  retry: () => void;
}

export function FailureButtons<T extends RulesetTypes>({ match, retry }: Props<T>) {
  return (
    <>
      <ReloadButton />
      <Button onClick={() => exportGame(match)}>Export</Button>
      <Button tone="primary" onClick={retry}>
        Try again
      </Button>
    </>
  );
}
