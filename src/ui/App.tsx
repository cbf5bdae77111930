import { useErrorBoundary } from 'preact/hooks';
import type { Store } from '../storage/format';
import { Button } from './common/Button';
import { Trouble } from './common/Trouble';
import { GameScreen } from './game/GameScreen';
import { GuideScreen } from './guide/GuideScreen';
import { Home } from './home/Home';
import { route } from './route';
import { Rulebook } from './rulebook/Rulebook';
import { openRule } from './rulebook/RuleLink';

export function App({ store }: { store: Store }) {
  const boundary = useErrorBoundary();
  const crash: unknown = boundary[0];
  if (crash) {
    return (
      <Trouble title="Something went wrong" error={crash} advice="Every action so far has been saved.">
        <Button tone="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Trouble>
    );
  }
  const { kind, id } = route.value;
  return (
    <>
      {kind === 'game' ? (
        <GameScreen key={id} store={store} id={id} />
      ) : kind === 'learn' && (id === 'blocks' || id === 'field-armies') ? (
        <GuideScreen key={id} ruleset={id} />
      ) : (
        <Home store={store} />
      )}
      <OpenRulebook />
    </>
  );
}

function OpenRulebook() {
  const rule = openRule.value;
  return rule && <Rulebook rule={rule} />;
}
