import { useErrorBoundary } from 'preact/hooks';
import type { Store } from '../storage/format';
import { Button } from './common/Button';
import { Trouble } from './common/Trouble';
import { Home } from './home/Home';
import { useRest } from './later';
import { route } from './route';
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
  return (
    <>
      <Screen store={store} />
      <OpenRulebook />
    </>
  );
}

function Screen({ store }: { store: Store }) {
  const rest = useRest();
  const { kind, id } = route.value;
  if (kind === 'game') return rest && <rest.GameScreen key={id} store={store} id={id} />;
  if (kind === 'learn' && (id === 'blocks' || id === 'field-armies'))
    return rest && <rest.GuideScreen key={id} ruleset={id} />;
  return <Home store={store} />;
}

function OpenRulebook() {
  const rest = useRest();
  const rule = openRule.value;
  return rest && rule && <rest.Rulebook rule={rule} />;
}
