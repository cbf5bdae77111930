import { sum } from '../../../src/engine/lists';
import { enemyOf, type Side, SIDES } from '../../../src/engine/side';
import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import { fieldedBy } from '../../../src/games/field-armies/rules/battle';
import { boxIn, sleighsOf, type State } from '../../../src/games/field-armies/rules/state';
import { stepsIn } from '../../../src/games/field-armies/rules/units';
import { narrate } from '../../../src/games/field-armies/ui/narrate';
import { eventsOn, showsBattlefields, worthALine } from '../../../src/games/field-armies/ui/news';
import { type Auditor, facesIn, type Loss, type Roll } from './follow';

const LOSS = /(took|takes) [1-9]\d* hit|scattered|surrendered|lost its last unit/;
const FLOTILLA_LOSS = /sank|lost 1 strength.* to [A-Z]/;

function stepsOf({ board, secrets }: State, side: Side): number {
  const armies = sleighsOf(board, side).flatMap(({ id }) => [
    ...boxIn(secrets[side], id).units,
    ...fieldedBy(board, id),
  ]);
  const garrisons = board.garrisons.flatMap((unit, area) =>
    board.control[area] === side ? (unit ?? []) : [],
  );
  return stepsIn([...armies, ...garrisons]);
}

export const fieldArmyAuditor: Auditor<FieldArmyTypes> = {
  rolls: ({ action, before, after, events }) => [
    // Bad fortune has no event until the enemy has picked the unit.
    ...(action.type === 'roll' ? SIDES : []).map((side) => ({
      side,
      what: 'fortune',
      faces: facesIn(after.board.battle?.fields?.[side].fortune),
    })),
    ...events.flatMap((event): Roll | Roll[] => {
      const { type: what } = event;
      const attacker = before.board.active;
      if (what === 'fortune') return [];
      if (what === 'cavalry-raided') return { side: event.side, what, faces: [event.own!.die] };
      if (what === 'fought') return SIDES.map((side) => ({ side, what, faces: [event.dice[side]] }));
      if (what === 'gunboats-fought')
        return [attacker, enemyOf(attacker)].map((side, nth) => ({ side, what, faces: [event.faces[nth]] }));
      return { side: what === 'kentucky' ? null : event.side, what, faces: facesIn(event) };
    }),
  ],

  // The rules' secrets: an army is not told that it was scouted, so its screen's die is not shown.
  // Nor is the scout's, where his report does not say whether the army has cavalry to roll against.
  secretDice: ({ events }) =>
    sum(events, (event) => (event.type !== 'scouted' ? 0 : event.report.size && !event.report.box ? 2 : 1)),

  losses: ({ action, before, after }) =>
    SIDES.flatMap((side) => {
      const afloat = ({ board }: State) => board.flotillas?.[side]?.strength ?? 0;
      const losses: Loss[] = [];
      if (stepsOf(after, side) < stepsOf(before, side))
        losses.push({ side, what: `a loss at ${action.type}`, isToldBy: (text) => LOSS.test(text) });
      if (afloat(after) < afloat(before))
        losses.push({ side, what: 'a flotilla’s loss', isToldBy: (text) => FLOTILLA_LOSS.test(text) });
      return losses;
    }),

  lines(scenario, screen, wanted) {
    const onBattlefields = showsBattlefields(screen, false);
    const lines = narrate(scenario, worthALine(eventsOn(screen), onBattlefields).filter(wanted));
    const { fields } = screen.view.board.battle ?? {};
    // A roll that ends in bad fortune for both has no event at all.
    if (!onBattlefields || !fields || !screen.latest.every(wanted)) return lines;
    const cards = SIDES.map((side) => {
      const { fortune, terms, hits } = fields[side];
      const die = terms.flatMap(({ name, value }) => (name === 'die' ? value : []));
      return { side, text: `takes ${hits} hits`, faces: [...facesIn(fortune), ...die] };
    });
    return [...lines, ...cards];
  },
};
