import { lastOf } from '../../../src/engine/lists';
import { SIDES } from '../../../src/engine/side';
import type { BlockTypes } from '../../../src/games/blocks/rules';
import { notesOf } from '../../../src/games/blocks/ui/battle/notes';
import { battlesIn, lossOf, roundsOf } from '../../../src/games/blocks/rules/battle-record';
import { namesOf } from '../../../src/games/blocks/ui/names';
import { narrate } from '../../../src/games/blocks/ui/narrate';
import { newsOf } from '../../../src/games/blocks/ui/news';
import { type Auditor, facesIn } from './follow';

const LOSS = /lost|−\d|weaker|destroyed|surrendered|sent 1 SP/i;

export const blockAuditor: Auditor<BlockTypes> = {
  rolls: ({ events }) =>
    events.flatMap((event) =>
      event.type === 'round'
        ? SIDES.map((side) => ({ side, what: 'fire', faces: event.volleys[side].faces }))
        : { side: event.side, what: event.type, faces: facesIn(event) },
    ),

  // The rules' secrets: nobody is told whether a probe met a screen, so neither the screen's die
  // nor that of a probe that turns up no block is shown.
  secretDice: ({ action }) => (action.type === 'probe' ? 2 : 0),

  losses: ({ scenario, action, before, after }) =>
    before.blocks.flatMap(({ id, side, sp, status }) => {
      const now = after.blocks[id];
      const name = namesOf(scenario).block(id);
      // A dummy has no strength to lose.
      const gone = now.status === 'lost' && status !== 'lost' && now.kind !== 'dummy';
      const isToldBy = (text: string) => text.includes(name) && LOSS.test(text);
      return now.sp < sp || gone ? { side, what: `a loss at ${action.type}`, isToldBy } : [];
    }),

  lines(scenario, screen, wanted) {
    const { latest, log, view } = screen;
    const names = namesOf(scenario);
    const lines = [newsOf(screen), latest].flatMap((events) => narrate(scenario, events.filter(wanted)));
    if (!view.battle && !latest.some(({ type }) => type === 'battle-ended')) return lines;
    // The battle board opens at its last round, with each side's volley and each block's loss.
    const round = lastOf(roundsOf(lastOf(battlesIn(log)))).filter(wanted);
    return [
      ...lines,
      ...notesOf(names, round),
      ...round.flatMap((event) =>
        event.type === 'round'
          ? SIDES.map((side) => ({ side, text: '', faces: event.volleys[side].faces }))
          : [],
      ),
      ...scenario.units.flatMap(({ id, side }) =>
        lossOf(round, id) > 0 ? { side, text: `${names.block(id)} −${lossOf(round, id)}` } : [],
      ),
    ];
  },
};
