import { type Dice, shuffled } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import type { Action } from '../rules/actions';
import { idleCommand, isDummy } from '../rules/state';
import { ownBlock, type View } from '../rules/view';
import type { Board } from './board';
import { manoeuvresOn } from './manoeuvres';
import type { Option } from './options';
import { NO_PATH } from './piece';
import { Search } from './search';

/** VP by which chance sways each choice, since a deployment that can be foreseen is no secret. */
const WHIM = 0.25;

/** It is searched like an orders phase in which every block can go anywhere. Dummies fill the gaps. */
export function deploymentFor(board: Board, view: View, dice: Dice): Action[] {
  const { scenario, mover, waiter, doctrine } = board;
  const areas = scenario.deployment?.areas ?? [];
  mover.phases = waiter.phases = scenario.campaign.turns;
  const whims = new Map(areas.map((area) => [area, (WHIM * dice.draw(12)) / 12]));
  const options = mover.pieces.map(({ area, garrison }) =>
    [area, ...(garrison ? [] : areas.filter((each) => each !== area))].map((to): Option => ({
      order: 'stay',
      path: NO_PATH,
      to,
      attack: false,
      fed: true,
      bonus: whims.get(to) ?? 0,
    })),
  );
  const search = new Search(board, idleCommand(), options, doctrine.budget);
  const { scheme } = search.improve(manoeuvresOn(board, options)).found;
  const real = mover.pieces.map(({ id }, place) => ({ block: id, area: at(scheme, place).to }));

  const isManned = (area: number) => real.some((each) => each.area === area);
  const gaps = shuffled(dice, areas).sort((a, b) => Number(isManned(a)) - Number(isManned(b)));
  const dummies = view.own
    .filter((block) => isDummy(block) && block.status === 'afield')
    .map(({ id }, index) => ({ block: id, area: at(gaps, index % gaps.length) }));
  const moves = [...real, ...dummies].filter(({ block, area }) => ownBlock(view, block)?.area !== area);
  return [...moves.map((move): Action => ({ type: 'deploy', ...move })), { type: 'end-deployment' }];
}
