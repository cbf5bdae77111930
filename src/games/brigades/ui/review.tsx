// Looking back over a finished battle, a half turn at a time.
import { at, sum } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import { oneRoll, type Review, type Throw } from '../../../ui/kit/replay-scenes';
import type { BrigadeTypes } from '../rules';
import { timeOf } from '../rules/clock';
import type { Event } from '../rules/events';
import { footholdsOf } from '../rules/victory';
import { halfName, lineOf, reportOf, rollsWith } from './narrate';
import { effectsOf, focusOf, pathsOf, trailsOf } from './playback/drawing';
import { splitFrames } from './playback/rewind';
import { Rolls } from './playback/Rolls';
import { sceneOf } from './scene';

const D10 = 5.5;

function throwsIn(event: Event): Throw[] {
  const { side } = event;
  if (event.type === 'manoeuvre') return [oneRoll(side, 'Manoeuvre dice, added up', event.roll.die, D10)];
  if (event.type === 'fire') return [oneRoll(side, 'Fire dice, added up', event.roll.die, D10)];
  if (event.type !== 'charge') return [];
  return event.rounds.flatMap(({ chargers, defenders }) => [
    oneRoll(side, 'Charge dice, added up', chargers.die, D10),
    oneRoll(enemyOf(side), 'Charge dice, added up', defenders.die, D10),
  ]);
}

export const review: Review<BrigadeTypes> = {
  measure: 'Stands',
  points: 'Footholds',
  dateOf: timeOf,
  splitFrames,
  // A phone's sheet shows two lines, so the gravest come first.
  narrate(scenario, events, open) {
    const start = events.find(({ type }) => type === 'half-turn');
    const items = reportOf(scenario, [{ events }]);
    const lines = items.filter(({ weight }) => weight > 0).map((item) => lineOf(item, open));
    if (events.length === 0) return [{ side: null, text: 'The armies as they began.' }];
    return start ? [{ side: start.side, text: halfName(scenario, start), heading: true }, ...lines] : lines;
  },
  PastBattle: ({ scenario, events, opened, onClose }) => (
    <Rolls scenario={scenario} events={rollsWith(scenario, events, opened)} onClose={onClose} />
  ),
  throwsIn: (_, event) => throwsIn(event),
  figuresOf: (scenario, view, side) => ({
    vp: side === scenario.attacker ? footholdsOf(view) : undefined,
    strength: sum(view.units, ({ id, stands }) => (at(scenario.units, id).side === side ? stands : 0)),
  }),
  sceneOf(scenario, { views, events: { both } }) {
    const scene = sceneOf(scenario, views.union, pathsOf(both));
    const [chief] = reportOf(scenario, [{ events: both }]).flatMap(({ areas }) => areas);
    const { sectorOf } = scenario;
    const focus = focusOf(scenario, both).filter((area) => sectorOf[area] === sectorOf[chief ?? area]);
    return {
      ...scene,
      battle: scene.battle && { ...scene.battle, ...effectsOf(both), callouts: [] },
      arrows: trailsOf(both),
      focus: focus.length > 0 ? focus : scene.focus,
    };
  },
};
