// Cavalry reports on the enemy armies near it.
import * as v from 'valibot';
import { distancesFrom } from '../../../../engine/map';
import { whole } from '../../../../engine/map-file';
import { enemyOf, SIDES } from '../../../../engine/side';
import { secret } from '../../../../engine/witness';
import { count } from '../../../../engine/words';
import { cavalryIn, rollWords } from '../cavalry';
import { boxOf, type Game, setSecrets, tell } from '../game';
import { type Names, unitsName } from '../names';
import { specialRule } from '../special-rule';
import { letterOf, type Report, type Sleigh, sleighsOf } from '../state';
import { MOST_UNITS } from '../units';

/** The least and the most units of a small, a middling and a large army. */
const SIZES = [
  [1, 3],
  [4, 7],
  [8, MOST_UNITS],
] as const;

const Entry = v.strictObject({ rule: v.literal('reconnaissance'), reach: whole(1, 9) });

declare module '../special-parts' {
  interface SpecialEvents {
    /** The scout's roll is told only if his report shows that there was cavalry to roll against. */
    scouted: { report: Report; roll?: { die: number; steps: number } };
  }
}

export const reconnaissanceRule = specialRule({
  schema: Entry,
  prepare: ({ reach }) => ({ turnBegins: (game) => scout(game, reach) }),
  describe: (rule) =>
    `As each turn opens, cavalry reports on enemy armies within ${count(rule.reach, 'link')}. The more there is of it, the more it sees.`,
  events: {
    scouted: {
      othersSee: secret,
      words(names, { side, report, roll }) {
        const text = `Cavalry reports: ${reportWords(names, report)}`;
        return roll
          ? { side, text: `${text} For the scouts, ${rollWords(roll.die, roll.steps)}.`, faces: [roll.die] }
          : text;
      },
    },
  },
});

/** As a turn opens, each enemy army is looked at by the strongest cavalry in reach of it. */
function scout(game: Game, reach: number): void {
  const { scenario, board, dice } = game;
  const stepsOf = ({ id }: Sleigh) => cavalryIn(boxOf(game, id));
  for (const side of SIDES) {
    const reports: Report[] = [];
    for (const enemy of sleighsOf(board, enemyOf(side))) {
      const away = distancesFrom(scenario.map, enemy.area);
      const near = sleighsOf(board, side).filter(({ area }) => (away[area] ?? Infinity) <= reach);
      const steps = Math.max(0, ...near.map(stepsOf));
      if (steps === 0) continue;
      const die = stepsOf(enemy) > 0 ? dice.roll() : null;
      const screened = die !== null && die + steps <= dice.roll() + stepsOf(enemy);
      const box = boxOf(game, enemy.id);
      const { length } = box.units;
      const size = steps > 1 ? ([length, length] as const) : SIZES.find(([, most]) => length <= most);
      const { id: army, area } = enemy;
      const report = {
        army,
        area,
        size: screened ? null : (size ?? null),
        box: steps > 2 && !screened ? box : null,
      };
      reports.push(report);
      const told = die !== null && (screened || report.box !== null);
      tell(game, { type: 'scouted', side, report, ...(told && { roll: { die, steps } }) });
    }
    setSecrets(game, side, { reports });
  }
}

export function reportWords(names: Names, { army, area, size, box }: Report): string {
  const who = `Army ${letterOf(army)}, at ${names.area(area)}`;
  if (!size) return `${who}, was hidden from the scouts by its own cavalry.`;
  if (box) return `${who}, had ${unitsName(box.units)}, under ${names.commanders(box.commanders)}.`;
  return `${who}, had ${size[0] === size[1] ? '' : `${size[0]} to `}${count(size[1], 'unit')}.`;
}
