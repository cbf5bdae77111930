// VP for the enemy infantry lost in the battles that a leader wins.
import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import { Id, Name, whole } from '../../../../engine/map-file';
import { Vp } from '../../../../engine/schema';
import { enemyOf, type Side } from '../../../../engine/side';
import { halves, SIDE } from '../../../../engine/words';
import type { Game } from '../game';
import type { LeaderId, Scenario } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import type { Battle } from '../state';
import { award } from '../victory';
import type { View } from '../view';
import { namesOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('leader-victories'),
  title: Name,
  leader: Id,
  vp: Vp,
  perSp: whole(1, 99),
});

export interface VictoryBonus extends Placed {
  title: string;
  side: Side;
  leader: LeaderId;
  vp: number;
  perSp: number;
}

declare module '../special-parts' {
  interface SpecialFields {
    victoryBonuses: VictoryBonus[];
  }
  interface SpecialAwards {
    laurel: true;
  }
}

export const victoryBonusRule = specialRule({
  entries: [Entry],
  blank: () => ({ victoryBonuses: [] }),
  prepare(entry, fields, find) {
    const leader = find.leader(entry.leader, 'leader');
    fields.victoryBonuses.push({ ...entry, leader, side: find.sideOfLeader(leader) });
  },
  topic: 'leaders',
  describe: (scenario) =>
    scenario.victoryBonuses.map(
      (bonus) =>
        `A battle won with ${namesOf(scenario).leader(bonus.leader)} in the fight scores ${halves(bonus.vp)} VP more ${perLoss(bonus)} in it.`,
    ),
  hooks: { battleWon: scoreBonuses },
  awards: {
    laurel: {
      name: ({ victoryBonuses }, index) => at(victoryBonuses, index).title,
      words(scenario, { index }, earned) {
        const bonus = at(scenario.victoryBonuses, index);
        return `${namesOf(scenario).leader(bonus.leader)}’s victory: ${earned}, at ${halves(bonus.vp)} ${perLoss(bonus)}.`;
      },
    },
  },
});

function scoreBonuses(game: Game, { area, led, infantryLost }: Battle, winner: Side): void {
  game.scenario.victoryBonuses.forEach(({ side, leader, vp, perSp }, index) => {
    if (side !== winner || !led.includes(leader)) return;
    const earned = vp * Math.floor(infantryLost[enemyOf(side)] / perSp);
    if (earned > 0) award(game, { side, vp: earned, source: 'laurel', index, area });
  });
}

const perLoss = ({ side, perSp }: VictoryBonus) =>
  `for every ${perSp} SP of ${SIDE[enemyOf(side)]} infantry lost`;

/** What a leader in the present battle stands to score. */
export function bonusesAtStake(scenario: Scenario, { battle }: View): string[] {
  return scenario.victoryBonuses.flatMap(({ leader, side, vp, perSp }) =>
    battle?.led.includes(leader)
      ? `If he wins, ${namesOf(scenario).leader(leader)} scores ${halves(vp)} VP for every ${perSp} SP of ${SIDE[enemyOf(side)]} infantry lost: ${battle.infantryLost[enemyOf(side)]} so far.`
      : [],
  );
}
