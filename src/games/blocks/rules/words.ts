// Names and phrases that several rules use to describe themselves.
import { at, sum, timesIn, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { anyOf, diceCount, listOf, signed } from '../../../engine/words';
import type { Event, SpecialEvent } from './events';
import type { BlockId, Leader, LeaderId, Scenario } from './scenario';
import { eventRule } from './special-rule';

export function namesOf({ map, units, leaders }: Scenario) {
  // A name may be plural, as “VMI cadets” is, so a verb that follows one must suit either number.
  const block = (id: BlockId) => at(units, id).name;
  return {
    block,
    blocks: (ids: readonly BlockId[]) => listOf(ids.map(block)),
    area: (id: AreaId) => at(map.areas, id).name,
    leader: (id: LeaderId) => at(leaders, id).name,
    /** "II Corps −2 and V Corps −1". */
    steps: (ids: readonly BlockId[], each: number) =>
      listOf(unique(ids).map((id) => `${block(id)} ${signed(each * timesIn(ids, id))}`)),
  };
}

export type Names = ReturnType<typeof namesOf>;

/** When something is due, to follow the word "due". */
export const dueOn = ({ campaign }: Scenario, turn: number) =>
  turn > campaign.turns ? 'after the campaign ends' : `on turn ${turn}`;

/** What a leader does to his side's dice in a battle, if anything. */
export function battleWords({ name, defence, battleDie }: Leader): string[] {
  const words =
    defence === 0
      ? []
      : [`${name} ${defence > 0 ? 'adds' : 'loses'} ${diceCount(Math.abs(defence))} in defence.`];
  if (!battleDie) return words;
  const outcomes = unique(battleDie).map((dice) => {
    const faces = battleDie.flatMap((each, face) => (each === dice ? `${face + 1}` : []));
    return `${dice === 0 ? 'nothing' : signed(dice)} on a ${anyOf(faces)}`;
  });
  return [...words, `As each of his battles starts, ${name} rolls for extra dice: ${outcomes.join('; ')}.`];
}

export function totalOf({ faces, modifier }: { faces: readonly number[]; modifier: number }): string {
  const total = sum(faces, (face) => face) + modifier;
  return modifier === 0 ? `${total}` : `${total}, with ${signed(modifier)}`;
}

/** A special rule has the words for its own events. `run` is the event and those that share its line. */
export function specialLine(scenario: Scenario, event: SpecialEvent, run: readonly Event[]) {
  const faces = run.flatMap((each) => ('faces' in each ? each.faces : 'die' in each ? (each.die ?? []) : []));
  const blocks = run.flatMap((each) => ('block' in each ? each.block : []));
  return { text: eventRule(scenario, event).words(scenario, event, blocks), faces };
}
