import { at, lastOf, sum, unique } from '../../../engine/lists';
import { enemyOf, SIDES } from '../../../engine/side';
import { turnNumber } from '../../../engine/turn-number';
import type { Posting } from '../rules/actions';
import type { Event, EventOf } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { type ArmyId, type Fortune, letterOf } from '../rules/state';
import { count, listOf, NATION, resultName, SIDE, signed } from '../../../ui/common/words';
import type { Line } from '../../../ui/kit/EventList';
import { type EventSentences, heading, type Likeness, linesOf, rolled } from '../../../ui/kit/narration';
import { armyName, BY_WAY, dateOf, namesOf, unitName, unitsName } from './names';
import { specialSentences } from '../rules/special';

export function narrate(scenario: Scenario, events: readonly Event[]): Line[] {
  return linesOf(events, { describeEvent: sentences(scenario, events), likeness: LIKENESS });
}

/** Armies that are worn down together are told in one line. */
const LIKENESS: Likeness<Event> = { attrition: ({ cause }) => [cause] };

const sideName = ({ side }: Event) => (side ? SIDE[side] : '');
const nation = ({ side }: Event) => (side ? `The ${NATION[side]}` : '');

export function postingsName(postings: readonly Posting[]): string[] {
  return unique(postings.map(({ army }) => army)).map((id) => {
    const units = postings.filter(({ army }) => army === id).map(({ unit }) => unit);
    return `Army ${letterOf(id)}: ${unitsName(units)}`;
  });
}

export function fortuneName({ luck, unit }: Fortune): string {
  if (luck === null) return 'Fortune changes nothing';
  if (luck === 'good')
    return `Good fortune: ${unit === null ? 'no unit is left to add' : `a ${unitName(unit)} unit joins from the reserve`}`;
  return unit === null ? 'Bad fortune' : `Bad fortune: a ${unitName(unit)} unit misses the battle`;
}

export function verdictOf(fought: Pick<EventOf<'fought'>, 'values' | 'winner' | 'significant'>) {
  const { values, winner, significant } = fought;
  if (!winner) return `A tie at ${values.union}: the defender holds`;
  const victory = `${significant ? 'Significant ' : ''}${SIDE[winner]} victory`;
  return `${victory}, ${values[winner]} to ${values[enemyOf(winner)]}`;
}

const ATTRITION = {
  supply: ['is out of supply', 'are out of supply'],
  card: ['was worn down by a card', 'were worn down by a card'],
  retreat: ['retreated past the enemy', 'retreated past the enemy'],
};

function attritionWords(event: EventOf<'attrition'>, run: readonly EventOf<'attrition'>[]): string {
  const armies = unique(run.map(({ army }) => army));
  const many = armies.length > 1;
  const what = `${sideName(event)} ${many ? 'armies' : 'army'} ${listOf(armies.map(letterOf))} ${ATTRITION[event.cause][Number(many)]}`;
  if (!event.own) return `${what}.`;
  const hitsOn = (id: ArmyId) => sum(run, ({ army, own }) => (army === id ? (own?.hits ?? 0) : 0));
  const took = (id: ArmyId) => `took ${hitsOn(id) > 0 ? count(hitsOn(id), 'hit') : 'no hit'}`;
  return unique(armies.map(hitsOn)).length === 1
    ? `${what}, and ${many ? 'each ' : ''}${took(at(armies, 0))}.`
    : `${what}: ${listOf(armies.map((id) => `${letterOf(id)} ${took(id)}`))}.`;
}

function sentences(scenario: Scenario, events: readonly Event[]): EventSentences<Event> {
  const names = namesOf(scenario);
  const { area, card, commander } = names;
  return {
    'turn-began': ({ turn }) => heading(`Turn ${turnNumber(scenario.campaign, turn)} · ${dateOf(turn)}`),
    kentucky({ joined, invaded, die }) {
      const choice = joined ? `joined the ${NATION[joined]}` : 'stayed neutral';
      return rolled(`Kentucky${invaded ? ' was invaded, and' : ''} ${choice}.`, die);
    },
    drew: (event) => `${nation(event)} drew “${card(event.card)}”.`,
    laid: (event) => `${nation(event)} laid “${card(event.card)}”.`,
    raided: (event) => `${sideName(event)} raiders burned the depot at ${area(event.area)}.`,
    'commander-gone'(event) {
      const name = commander(event.commander);
      return event.sacked ? `${name} was dismissed.` : `${nation(event)} lost ${name}.`;
    },
    exposed: ({ army, box }) =>
      `${armyName(army)} was revealed to the enemy: ${names.commanders(box.commanders)}, with ${unitsName(box.units)}.`,
    scored: (event) => `${nation(event)} gained ${event.vp} VP by a card.`,
    resources(event) {
      const { base, blue, grey, cards, total } = event;
      const working = `${base} for the season, plus a die of ${blue}, less a die of ${grey}${cards === 0 ? '' : `, ${signed(cards)} for cards`}`;
      return rolled(`${nation(event)} has ${total} RP to spend: ${working}.`, blue, grey);
    },
    'redoubt-built': (event) => `${nation(event)} built a redoubt at ${area(event.area)}.`,
    'depot-built': (event) => `${nation(event)} opened a depot at ${area(event.area)}.`,
    'depot-removed': (event) =>
      `${nation(event)} ${event.lost ? 'lost' : 'closed'} its depot at ${area(event.area)}.`,
    'depots-paid'(event) {
      const depots = `${count(event.linked, 'supplied depot')}${event.cut > 0 ? ` and ${event.cut} cut off` : ''}`;
      return event.rp === 0 ? null : `${nation(event)} paid ${event.rp} RP for ${depots}.`;
    },
    attrition: attritionWords,
    'marker-placed': (event) =>
      event.lost
        ? `${nation(event)} lost its first move marker to a card.`
        : `${armyName(event.army)} got a marker, which lets it move once.`,
    discarded: (event) => `${nation(event)} gave up ${count(event.markers, 'unused marker')}.`,
    split: ({ army, from }) => `${armyName(army)} split off from army ${letterOf(from)}.`,
    moved: ({ army, way, path, attack, rp }) =>
      `${armyName(army)} went ${BY_WAY[way]} from ${area(at(path, 0))} to ${attack ? 'attack ' : ''}${area(lastOf(path))}, for ${rp} RP.`,
    merged({ army, into, own }) {
      const surplus = own?.surplus
        ? ` ${count(own.surplus, 'unit')} did not fit in the joined army, and ${own.surplus === 1 ? 'was' : 'were'} lost.`
        : '';
      return `${armyName(army)} joined army ${letterOf(into)}.${surplus}`;
    },
    sent: ({ army, to, own }) =>
      `${armyName(army)} sent ${own ? commander(own.commander) : 'a commander'} to army ${letterOf(to)}.`,
    'took-command': (event) => `${commander(event.commander)} took command of ${armyName(event.army)}.`,
    captured: (event) => `${nation(event)} took ${area(event.area)}.`,
    'battle-opened': null,
    revealed: null,
    fortune: (event) =>
      rolled(
        `${nation(event)} rolled for fortune in battle. ${fortuneName(event.fortune)}.`,
        event.fortune.blue,
        event.fortune.grey,
      ),
    fought(event) {
      // In the order of the two values.
      const sides = event.winner ? [event.winner, enemyOf(event.winner)] : SIDES;
      const dice = sides.map((each) => `${SIDE[each]} ${event.dice[each]}`).join(', ');
      const text = `Battle of ${area(event.area)}. ${verdictOf(event)}. Dice: ${dice}.`;
      return rolled(text, ...sides.map((each) => event.dice[each]));
    },
    'hits-taken': (event) =>
      `${nation(event)} took ${count(event.hits, 'hit')}${event.eliminated > 0 ? `, and lost ${count(event.eliminated, 'unit')}` : ''}.`,
    retreated: ({ army, path }) => `${armyName(army)} retreated to ${area(lastOf(path))}.`,
    advanced: (event) => `${armyName(event.army)} advanced into ${area(event.area)}.`,
    destroyed: ({ army, surrendered }) =>
      `${armyName(army)} ${surrendered ? 'had no way out, and surrendered' : 'lost its last unit'}.`,
    'garrison-surrendered': (event) => `The garrison of ${area(event.area)} surrendered.`,
    upgraded: ({ units }) => `${count(units.length, 'unit')} came to full strength.`,
    promoted: (event) =>
      `${commander(event.commander)} was promoted, and now leads ${count(event.cr, 'unit')}.`,
    arrived: ({ units, commanders }) =>
      `${listOf([...(units.length > 0 ? [count(units.length, 'unit')] : []), ...commanders.map(commander)])} arrived.`,
    reinforced: ({ units }) => `Reinforced. ${postingsName(units).join('. ')}.`,
    assigned: (event) => `${commander(event.commander)} joined army ${letterOf(event.army)}.`,
    raised: (event) => `${armyName(event.army)} was raised at ${area(event.area)}.`,
    garrisoned: (event) =>
      `${nation(event)} ${event.recalled ? 'took back its garrison from' : 'left a garrison in'} ${area(event.area)}.`,
    reverted: (event) =>
      `${area(event.area)} was left empty, and went back to the ${event.side ? NATION[event.side] : 'enemy'}.`,
    ...specialSentences(names, events),
    grip: (event) =>
      `${nation(event)} holds ${event.ending === 'capital' ? 'the Union’s capital' : 'every Confederate source of supply'}, and wins if it still does at the end of next turn.`,
    election: ({ score, needed }) =>
      `The election: the Union’s score is ${score} and it needed ${needed}. Lincoln ${score < needed ? 'lost' : 'won'}.`,
    'game-over': ({ result }) => `${resultName(result)}.`,
  };
}
