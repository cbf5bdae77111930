// Every way that a side could still score, as far as one view can tell.
import type { Goal, Travel } from '../../../engine/goals';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { sideOf } from '../../../engine/seat';
import { enemyOf, type Side } from '../../../engine/side';
import { count } from '../../../engine/words';
import { EXTRAS } from './points';
import { holderOf, homeOf, menToTake, type Scenario } from './scenario';
import type { View } from './state';
import { enemiesIn } from './ways';

/** The turns that a link takes when all goes well. */
const PACE = { road: 0.5, rail: 0.1, river: 0.15 };
/** About what a battle pays. */
const USUAL_BATTLE = 6;

/** Where the viewer knows a side's troops and ships to be. */
function known(scenario: Scenario, view: View, side: Side) {
  const isOwn = sideOf(view.viewer) === side;
  const seen = isOwn ? [] : enemiesIn(scenario, view);
  const reported = view.departments.flatMap(({ dispatches }) => dispatches.flatMap(({ forces }) => forces));
  const areas = (pieces: readonly { area: AreaId }[]) => pieces.map(({ area }) => area);
  return {
    troops: areas(isOwn ? [...view.forces, ...reported] : seen.filter(({ men }) => men !== 0)),
    ships: areas(isOwn ? view.squadrons : seen.filter(({ ships }) => ships.length > 0)),
  };
}

const guardNote = (men: number) => (men > 0 ? `needs ${men.toLocaleString('en-US')} men` : undefined);

export function goalsOf(scenario: Scenario, view: View, side: Side): Goal[] {
  const { board, turn } = view;
  const [own, enemy] = [known(scenario, view, side), known(scenario, view, enemyOf(side))];
  const citiesHeld = (holder: Side) =>
    scenario.cities.filter((city) => holderOf(scenario, board, city) === holder);
  const travel: Travel = {
    ...PACE,
    // A side whose troops are not known is supposed to start from its cities.
    forces: (own.troops.length > 0 ? own.troops : citiesHeld(side)).map((area) => ({ area, spent: 0 })),
    budget: scenario.campaign.turns - turn + 1,
    sea: side === 'union' ? 1 : undefined,
    isOwn: (area) => holderOf(scenario, board, area) === side,
    isDefended: (area) => enemy.troops.includes(area),
  };
  const paying = (worth: number) => ({ worth, pay: count(worth, 'point') });
  return [
    ...citiesHeld(enemyOf(side)).map((city): Goal => ({
      title: (place) => `${homeOf(scenario, board, city) === side ? 'Take back' : 'Take'} ${place}`,
      ...paying(at(board.worth, city)),
      note: guardNote(menToTake(scenario, board, city)),
      where: { areas: [city], travel },
    })),
    {
      title: 'Win a battle',
      pay: '1 for each 1,000 men lost',
      worth: USUAL_BATTLE,
      where: enemy.troops.length > 0 ? { areas: enemy.troops, travel } : undefined,
    },
    ...(own.ships.length > 0 && enemy.ships.length > 0
      ? [{ title: 'Sink a ship', ...paying(EXTRAS.ship), where: { areas: enemy.ships } }]
      : []),
  ];
}
