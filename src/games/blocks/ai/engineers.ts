// Where to lay a pontoon: wherever the turn's best plan is then better by more than it costs.
import { at, best } from '../../../engine/lists';
import type { Action } from '../rules/actions';
import { wagonRoads } from '../rules/special/supplied-objectives';
import { bridgesOffered, isUnderFire, PONTOON_CAP, UNDER_FIRE } from '../rules/special/pontoons';
import { idleCommand } from '../rules/state';
import type { View } from '../rules/view';
import { today } from '../rules/today';
import { appraise } from './appraise';
import type { Board } from './board';
import { searchOn } from './orders';
import { FAR, terrainOf } from './terrain';

/** How many sites he plans a whole turn for, and the VP that a pontoon is worth while it is still in hand. */
const [SITES, IN_HAND] = [3, 0.1];

export function bridgeFor(board: Board, view: View): Action | undefined {
  const { scenario, mover, terrain } = board;
  const command = view.command ?? idleCommand();
  const before = appraise(board);
  const sites = bridgesOffered(scenario, view).flatMap((action) => {
    const { ends } = at(scenario.crossings, action.crossing);
    const almanac = { ...board.almanac, bridged: [...board.almanac.bridged, action.crossing] };
    const after: View = { ...view, almanac, command: { ...command, cap: command.cap - PONTOON_CAP } };
    const bridged = today(scenario, after);
    const wagons = wagonRoads(bridged, after);
    const trial = { ...board, scenario: bridged, terrain: terrainOf(bridged), almanac, wagons };
    const away = Math.min(
      FAR,
      ...mover.camps.flatMap(({ area, foot }) =>
        foot > 0 ? ends.map((end) => terrain.between(end, area)) : [],
      ),
    );
    const opens = !at(terrain.neighbours, ends[0]).includes(ends[1]);
    const promise = appraise(trial) - before + (opens || bridged.suppliedObjectives ? 1 / (1 + away) : 0);
    return promise > 0 ? { action, trial, after, promise } : [];
  });
  if (sites.length === 0) return undefined;

  const without = planned(board, view);
  const tried = sites
    .sort((a, b) => b.promise - a.promise)
    .slice(0, SITES)
    .map(({ action, trial, after }) => {
      const chance = isUnderFire(scenario, view.stacks, action.crossing) ? UNDER_FIRE / 6 : 1;
      return { action, gain: chance * (planned(trial, after) - without) };
    });
  const site = best(tried, ({ gain }) => gain);
  return site && site.gain > IN_HAND ? site.action : undefined;
}

function planned(board: Board, view: View): number {
  const { search, found } = searchOn(board, view);
  search.layOut(search.idle);
  return found.value;
}
