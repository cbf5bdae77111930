import { rollDice } from '../../../../engine/dice';
import { sum } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import { findDummies } from '../dummies';
import { type Game, tell } from '../game';
import { surrender } from '../pieces';
import { blocksIn, isInfantry } from '../state';
import { groundOf, suppliedAreas } from '../supply';

/** As the besieger's turn ends, he rolls once for each of its days. */
export function summonPosts(game: Game): void {
  const { scenario, state, dice } = game;
  scenario.capitulations.forEach(({ side, area, heights, needs, from }, index) => {
    const besieged = () => blocksIn(state, area, enemyOf(side));
    if (side !== state.active || state.turn < from || !besieged().some(({ kind }) => kind === 'garrison'))
      return;
    const holds = (post: AreaId) => blocksIn(state, post, side).some(isInfantry);
    if (!scenario.map.roads[area]?.some(holds)) return;
    if (suppliedAreas(scenario, groundOf(state), enemyOf(side))(area)) return;
    const modifier = sum(heights, (each) => (holds(each.area) ? each.adds : 0));
    for (let day = 0; day < scenario.campaign.daysPerTurn && besieged().length > 0; day++) {
      const faces = rollDice(dice, 2);
      const yielded = sum(faces, (face) => face) + modifier >= needs;
      tell(game, { type: 'summoned', side, index, faces, modifier, yielded });
      if (!yielded) continue;
      findDummies(game, besieged());
      surrender(game, besieged());
    }
  });
}
