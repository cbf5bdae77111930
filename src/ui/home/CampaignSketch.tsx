import { useMemo } from 'preact/hooks';
import { gameNamed, refereeFor, type Setup } from '../../games/registry';
import { useLoaded } from '../common/useLoaded';
import { MapSketch } from '../map/MapSketch';
import { sketchOf } from '../map/sketch-subject';

/** A campaign's main thrust, and if asked the chief places that it is fought for, drawn on this device. */
export function CampaignSketch({ setup, objectives = false }: { setup: Setup; objectives?: boolean }) {
  return (
    <span class="sketch" aria-hidden>
      <Drawing key={setup.ruleset} setup={setup} objectives={objectives} />
    </span>
  );
}

function Drawing({ setup, objectives }: { setup: Setup; objectives: boolean }) {
  const game = useLoaded(() => gameNamed(setup.ruleset).sketch());
  const sketch = useMemo(
    () => game && sketchOf(game.subject, refereeFor(setup).scenario, objectives),
    [game, setup],
  );
  return sketch && <MapSketch {...sketch} />;
}
