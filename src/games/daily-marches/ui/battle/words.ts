import { at } from '../../../../engine/lists';
import { enemyOf, SIDES } from '../../../../engine/side';
import { count, halves, SIDE, signed } from '../../../../ui/common/words';
import { present } from '../../../../ui/kit/Controls';
import { mostToGoIn } from '../../rules/chances';
import type { Effect } from '../../rules/chart';
import type { EventOf } from '../../rules/events';
import { type Odds, type Term, WORKS_MULTIPLE } from '../../rules/odds';
import type { Scenario } from '../../rules/scenario';
import { hooksOf } from '../../rules/special-rule';
import type { Attack, AttackKind } from '../../rules/state';
import { namesOf } from '../names';

/** A demoralised half counts a quarter, and so does a half behind abatis. */
const strengthWords = (strength: number) =>
  Number.isInteger(strength * 2) ? halves(strength) : `${strength}`;

export const valueWords = (value: number) => (value === 0 ? '0' : signed(value));

export const coveredIn = ({ flank }: Odds) => flank.filter(({ by }) => by).length;

const KIND_NAMES: Record<AttackKind, string> = {
  column: 'Attack in column',
  hasty: 'Hasty attack',
  normal: 'Normal attack',
  prepared: 'Prepared attack',
  assault: 'Assault',
};

/** How works bring the counters' strength up to the defence: " (3 × 1½ works)". */
function worksWords({ forts }: Scenario, { strength: [, men], defence, flank }: Odds) {
  if (defence === men) return '';
  if (men === 0) return ' (the empty fort)';
  const fort = flank.length === 0 ? (forts?.strength ?? 0) : 0;
  const multiple = (defence - fort) / men;
  const dug =
    WORKS_MULTIPLE.includes(multiple) && multiple > 1
      ? `× ${halves(multiple)}`
      : `+ ${strengthWords(defence - fort - men)}`;
  return ` (${strengthWords(men)} ${dug} works${fort ? ` + ${fort} fort` : ''})`;
}

/** The odds are shown even when they add nothing, since the works are in them. */
export const termsOf = ({ terms }: Odds): Term[] =>
  terms.some(({ kind }) => kind === 'odds') ? terms : [{ kind: 'odds', value: 0 }, ...terms];

/** A term with its working, but not its value: "Odds 7 to 3". */
export function termWords(scenario: Scenario, attack: Attack, odds: Odds, { kind, rule = '' }: Term): string {
  const { strength, defence, tactics, guns } = odds;
  const words: Record<Term['kind'], string> = {
    odds: `Odds ${strengthWords(strength[0])} to ${strengthWords(defence)}${worksWords(scenario, odds)}`,
    tactics: `Tactics ${tactics.join(' to ')}`,
    kind: KIND_NAMES[attack.kind],
    guns: `Guns ${guns.join(' to ')}`,
    river: 'Over a river',
    creek: 'Over a creek',
    mountain: 'Up a mountain',
    flank: `Flank ${coveredIn(odds)} of 6`,
    refused: 'Flanks refused',
    rain: 'Rain',
    fog: 'Fog',
    surprise: 'Surprise',
    'artillery-leader': 'Chief of artillery',
    special: hooksOf(scenario, rule)?.term?.name ?? '',
  };
  return words[kind];
}

export function effectWords({ lost, fatigue, disorganised, falls }: Effect, manpower: number): string[] {
  if (manpower === 0) return [falls ? 'Taken' : 'Holds'];
  if (lost === manpower) return [`All ${lost} manpower lost`];
  const words = present([
    falls && (falls === 'rout' ? 'Routed, demoralised' : 'Driven back'),
    lost > 0 && `${lost} manpower lost`,
    disorganised && 'Disorganised',
    fatigue > 0 && `Fatigue +${fatigue}`,
  ]);
  return words.length > 0 ? words : ['Unharmed'];
}

/** How each outcome heads a card, and how it ends a sentence about the attackers. */
const OUTCOMES = {
  stormed: ['The fort is taken', 'and took it'],
  destroyed: ['The defenders are destroyed', 'and destroyed them'],
  rout: ['The defenders are routed', 'and routed them'],
  retreat: ['The defenders are driven back', 'and drove them back'],
  held: ['The attack is repulsed', 'but could not break through'],
} as const;

export function outcomeOf({ side, defenders, manpower, effects }: EventOf<'combat'>) {
  const { lost, falls } = effects[enemyOf(side)];
  if (defenders.length === 0) return OUTCOMES[falls ? 'stormed' : 'held'];
  return OUTCOMES[lost === manpower[enemyOf(side)] ? 'destroyed' : (falls ?? 'held')];
}

export function combatSentence(scenario: Scenario, combat: EventOf<'combat'>): string {
  const names = namesOf(scenario);
  const { attack, defenders, effects } = combat;
  const losses = SIDES.flatMap((side) =>
    effects[side].lost > 0 ? `${SIDE[side]} ${effects[side].lost}` : [],
  );
  const who = `${names.units(attack.attackers)} attacked ${names.units(defenders) || 'the fort'}`;
  const cost = losses.length > 0 ? ` Manpower lost: ${losses.join(', ')}.` : '';
  return `${who} at ${names.place(attack.target)}, ${outcomeOf(combat)[1]}.${cost}`;
}

/** The faces of a die up to one: "1–3". */
export const facesTo = (most: number) => (most > 1 ? `1–${most}` : '1');

export function assaultSentence(
  scenario: Scenario,
  { leader, units, target, die, attackers }: EventOf<'assault'>,
) {
  const names = namesOf(scenario);
  const { name, command } = at(scenario.leaders, leader);
  const assault = `${name}’s assault on ${names.area(target)}`;
  if (attackers.length === 0) {
    const most = mostToGoIn(command);
    const needed = most > 0 ? `needing ${most}${most > 1 ? ' or less' : ''}` : 'and no roll would do';
    return `${assault} never went in: he rolled ${die}, ${needed}. ${names.units(units)} gained 1 fatigue for nothing.`;
  }
  const absent = units.filter((unit) => !attackers.includes(unit));
  if (absent.length === 0) return `${assault} went in as ordered.`;
  return `${assault} went in with only ${count(attackers.length, 'unit')}: ${names.units(absent)} hung back.`;
}
