import { useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import { GAME_NAMES } from '../games/registry';
import type { Store } from '../storage/format';
import { crash } from './crash';
import { Crashed } from './Crashed';
import { Files } from './files/Files';
import { beginOpening } from './game/opening';
import { StoreContext } from './game/store-context';
import { Home } from './home/Home';
import { LAZY_PARTS } from './lazy-parts';
import { receiveFiles } from './launch';
import { openings, route } from './route';
import { openRule } from './common/RuleLink';

export function App({ store }: { store: Store }) {
  useLayoutEffect(receiveFiles, []);
  const boundary = useErrorBoundary();
  const error: unknown = boundary[0] ?? crash.value;
  if (error) return <Crashed store={store} error={error} />;
  return (
    <>
      <StoreContext.Provider value={store}>
        <Screen store={store} />
      </StoreContext.Provider>
      <OpenRulebook />
      <Files store={store} />
    </>
  );
}

function Screen({ store }: { store: Store }) {
  const { kind, id } = route.value;
  if (kind === 'game') return <OpenGame key={`${id} ${openings.value}`} store={store} id={id} />;
  const ruleset = GAME_NAMES.find((name) => name === id);
  if (kind === 'learn' && ruleset) return <OpenGuide key={id} ruleset={ruleset} />;
  return <Home store={store} />;
}

function OpenGame({ store, id }: { store: Store; id: string }) {
  const opening = useMemo(() => beginOpening(store, id), []);
  const part = LAZY_PARTS.game.use();
  return part && <part.GameScreen store={store} id={id} opening={opening} />;
}

function OpenGuide({ ruleset }: { ruleset: string }) {
  const part = LAZY_PARTS.guide.use();
  return part && <part.GuideScreen ruleset={ruleset} />;
}

function OpenRulebook() {
  const rule = openRule.value;
  const part = LAZY_PARTS.rulebook.use(rule !== null);
  return part && rule && <part.Rulebook rule={rule} />;
}
