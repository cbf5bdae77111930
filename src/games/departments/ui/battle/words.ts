import { enemyOf, type Side, SIDES } from '../../../../engine/side';
import { NATION, SIDE, signed } from '../../../../engine/words';
import type { Line } from '../../../../ui/kit/EventList';
import { FLANKED, TACTIC_TERMS, tideOf } from '../../rules/battle';
import type { Battle, Tactic, Term, TermKind } from '../../rules/state';
import { menName } from '../names';

const TERMS: Record<TermKind, string> = {
  troops: 'troops',
  general: 'general',
  odds: 'More men',
  undrilled: 'Not yet drilled',
  demoralised: 'Demoralised',
  hungry: 'Hungry',
  quarrel: 'Generals quarrel',
  artillery: 'More artillery',
  rifles: 'Rifles',
  repeaters: 'Repeating rifles',
  squadron: 'Gunboats',
  river: 'Behind a river',
  mountain: 'Mountain pass',
  landing: 'Against a landing',
  fieldworks: 'Fieldworks',
  fort: 'Fort',
  press: 'Pressing',
  reserve: 'The reserve',
  flanking: 'Flank march',
  flanked: 'On the flank',
};

export const termName = ({ kind, value }: Term) =>
  kind === 'troops' || kind === 'general' ? `${value < 0 ? 'Raw' : 'Veteran'} ${TERMS[kind]}` : TERMS[kind];

const adds = (tactic: Tactic) => signed(TACTIC_TERMS[tactic]?.value ?? 0);

/** A choice's button, what it does, and how the other side is told of it. */
export const TACTIC: Record<Tactic, { name: string; does: string; doing: string }> = {
  fight: { name: 'Fight', does: 'the dice as they fall', doing: 'fights on' },
  press: { name: 'Press', does: `${adds('press')}, but double losses`, doing: 'presses' },
  reserve: { name: 'Reserve', does: `${adds('reserve')}, once a battle`, doing: 'sends in its reserve' },
  flank: {
    name: 'Flank',
    does: `${adds('flank')}, then ${signed(FLANKED.value)} if unseen`,
    doing: 'marches for the flank',
  },
  'break-off': { name: 'Break off', does: 'lose, without a rout', doing: 'breaks off' },
};

export function tideWords(battle: Battle): string {
  const lead = tideOf(battle, 'union');
  return lead === 0 ? 'Level' : `${SIDE[lead > 0 ? 'union' : 'confederate']} ahead by ${Math.abs(lead)}`;
}

/** What the last round's cards do not show. */
export function notesOn({ rounds, parties }: Battle): Line[] {
  const round = rounds.at(-1);
  return SIDES.flatMap((side: Side) => {
    const { first, later, general } = parties[side];
    const { watch, dice } = round?.[side] ?? {};
    const lines: Line[] = [];
    if (watch) {
      const text = `The ${SIDE[side]} flank march ${watch.seen ? `was seen by the ${NATION[enemyOf(side)]}, and gains nothing` : `was not seen: ${signed(FLANKED.value)} next round`}.`;
      lines.push({ side, text, faces: [watch.die] });
    }
    if (general && dice?.every((face) => face === 1))
      lines.push({ side, text: `Double 1: ${general.name} is hit, and will be replaced.` });
    if (rounds.length < 2 && later.men > first.men)
      lines.push({
        side,
        text: `${menName(later.men - first.men)} more ${SIDE[side]} troops come up for round 2.`,
      });
    return lines;
  });
}

/** The battle as it stands, for a screen reader. */
export function roundLines(battle: Battle): Line[] {
  const round = battle.rounds.at(-1);
  if (!round) return notesOn(battle);
  const each = SIDES.map((side) => `${SIDE[side]} ${round[side].total}, losing ${menName(round[side].lost)}`);
  return [
    { side: null, text: `Round ${battle.rounds.length}: ${each.join('; ')}. ${tideWords(battle)}.` },
    ...notesOn(battle),
  ];
}
