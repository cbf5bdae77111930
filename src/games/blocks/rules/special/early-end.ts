// A campaign that stops once the attacker has won enough, or lost too much.
import * as v from 'valibot';
import { sum } from '../../../../engine/lists';
import { whole } from '../../../../engine/map-file';
import { Side, Vp } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { halves, NATION } from '../../../../engine/words';
import { type Game, tell } from '../game';
import { type EntryOf, specialRule } from '../special-rule';
import { award, ledger } from '../victory';

const Entry = v.strictObject({
  rule: v.literal('early-end'),
  side: Side,
  holding: Vp,
  losing: whole(1, 999),
  vp: Vp,
});

declare module '../special-parts' {
  interface SpecialFields {
    earlyEnd: EntryOf<typeof Entry> | null;
  }
  interface SpecialEvents {
    'ended-early': object;
  }
  interface SpecialAwards {
    'early-end': true;
  }
}

export const earlyEndRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ earlyEnd: null }),
  prepare(entry, fields) {
    fields.earlyEnd = entry;
  },
  describe({ earlyEnd }) {
    if (!earlyEnd) return [];
    const { side, holding, losing, vp } = earlyEnd;
    return [
      `The campaign ends early if a turn ends with the ${NATION[side]} holding ${halves(holding)} VP of objectives, or having lost ${losing} SP and over twice what the enemy has. ` +
        `The side that brought that about scores ${halves(vp)} VP for each turn left.`,
    ];
  },
  hooks: { endsGame: endsEarly },
  events: {
    'ended-early': {
      secret: false,
      words: ({ earlyEnd }, { side }) =>
        side === earlyEnd?.side
          ? `The ${NATION[side]} holds enough to end the campaign.`
          : 'The attack has cost too much, and the campaign is called off.',
    },
  },
  awards: { 'early-end': { name: () => 'Turns left unplayed' } },
});

/** Returns whether the game ends now. The side that has ended it scores for each turn left unplayed. */
function endsEarly(game: Game): boolean {
  const { scenario, state } = game;
  const skipped = scenario.campaign.turns - state.turn;
  if (!scenario.earlyEnd || skipped === 0) return false;
  const { side, holding, losing, vp } = scenario.earlyEnd;
  const held = sum(ledger(scenario, state).lines[side], (line) => (line.source === 'held' ? line.vp : 0));
  const lost = state.losses[side];
  const repulsed = lost >= losing && lost > 2 * state.losses[enemyOf(side)];
  if (held < holding && !repulsed) return false;
  const victor = held >= holding ? side : enemyOf(side);
  tell(game, { type: 'ended-early', side: victor });
  award(game, { side: victor, vp: vp * skipped, source: 'early-end', index: 0 });
  return true;
}
