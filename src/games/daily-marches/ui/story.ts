import { at, sum } from '../../../engine/lists';
import { bySide, enemyOf, type Side } from '../../../engine/side';
import { SIDE } from '../../../ui/common/words';
import { type Gain, historyOf, type Story, together } from '../../../ui/kit/result-words';
import type { Event } from '../rules/events';
import { favouredBy, isControl, partsOf } from '../rules/goals';
import type { Scenario, ScoreLine } from '../rules/scenario';
import type { View } from '../rules/state';
import { dateOf, namesOf } from './names';

/** An event as the kit's history knows it. */
function toldOf(event: Event) {
  const { side } = event;
  if (event.type === 'dawn') return [{ type: 'turn-began', side, turn: event.turn }];
  if (event.type === 'combat') return [{ type: 'battle-opened', side, area: event.attack.target }];
  return event.type === 'captured' ? [{ type: 'captured', side, area: event.hex }] : [];
}

/** What a finished game turned on. */
export function storyOf(scenario: Scenario, view: View, log: readonly Event[]): Story {
  const { campaign, scoring } = scenario;
  const names = namesOf(scenario);
  const when = (turn: number) => `on ${dateOf(scenario, turn).replace(/ \d+$/, '')}`;
  const history = historyOf(log.flatMap<Parameters<typeof historyOf>[0][number]>(toldOf), view.turn, when);
  const worthOf = (line: ScoreLine) => Math.abs(line.vp) * line.count(scenario, view);
  const linesFor = (side: Side) => scoring.filter((line) => favouredBy(scenario, line) === side);

  function gainsOf(side: Side): Gain[] {
    // Who takes a place from the side that began with it gains what that side was to have.
    const stakes = scoring.filter(isControl).flatMap((line) => {
      const { hexes = [] } = line.goal ?? {};
      const isOwn = favouredBy(scenario, line) === side;
      const held = hexes.filter((hex) => view.control[scenario.objectives.indexOf(hex)] === side);
      const counts = isOwn ? worthOf(line) > 0 : campaign.control !== side;
      const vp = Math.abs(line.vp) / held.length;
      return counts
        ? held.map((hex) => ({ place: names.area(hex), when: history.taken(side, hex), vp }))
        : [];
    });
    const others = linesFor(side).filter((line) => !isControl(line));
    return [
      together(campaign.control === side ? 'holding' : 'taking', stakes),
      ...others.map((line) => {
        const counted = partsOf(line)[0].replace(new RegExp(`^${SIDE[side]} `), 'its ');
        const what = line.losses
          ? `destroying ${view.losses[line.losses]} enemy manpower`
          : counted.replace(/^(?!Union|Confederate)./, (first) => first.toLowerCase());
        return { what, vp: worthOf(line) };
      }),
    ];
  }

  const missesOf = (side: Side) =>
    linesFor(side).flatMap((line) => {
      if (
        line.goal?.hexes.length !== 1 ||
        worthOf(line) > 0 ||
        (isControl(line) && campaign.control === side)
      )
        return [];
      const area = at(line.goal.hexes, 0);
      return { area, name: names.area(area), vp: Math.abs(line.vp) };
    });
  const { par, side: keeper } = campaign.victory;
  const account = {
    par,
    scored: sum(linesFor(keeper), worthOf),
    taken: sum(linesFor(enemyOf(keeper)), worthOf),
  };
  return { account, history, gains: bySide(gainsOf), misses: bySide(missesOf) };
}
