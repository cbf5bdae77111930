import { at, lastOf, sum, unique } from '../../../engine/lists';
import { enemyOf, SIDES } from '../../../engine/side';
import { turnNumber } from '../../../engine/turn-number';
import type { Posting } from '../rules/actions';
import type { Event, EventOf } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { type ArmyId, type Fortune, letterOf } from '../rules/state';
import { count, listOf, NATION, oneStop, resultName, SIDE, signed } from '../../../ui/common/words';
import type { Line } from '../../../ui/game/EventList';
import { armyName, BY_WAY, dateOf, type Names, namesOf, unitName, unitsName } from './names';
import { rollWords } from '../rules/cavalry';
import { pursuitLine, raidLines } from '../rules/special/cavalry-raids';
import { gunboatLines } from '../rules/special/flotillas';
import { earningName } from '../rules/special/points';
import { reportWords } from '../rules/special/reconnaissance';

type Words = string | Pick<Line, 'text' | 'faces' | 'heading'> | Line[] | null;

export function narrate(scenario: Scenario, events: readonly Event[]): Line[] {
  const names = namesOf(scenario);
  return events.flatMap((event, index): Line[] => {
    if (sharesLine(events[index - 1], event)) return [];
    const words = wordsFor(scenario, names, events, index);
    if (words === null) return [];
    const lines = Array.isArray(words)
      ? words
      : [{ side: event.side, ...(typeof words === 'string' ? { text: words } : words) }];
    return lines.map((line) => ({ ...line, text: oneStop(line.text) }));
  });
}

/** Armies that are worn down together are told in one line. */
const sharesLine = (a: Event | undefined, b: Event | undefined) =>
  a?.type === 'attrition' && b?.type === 'attrition' && a.side === b.side && a.cause === b.cause;

export function postingsName(postings: readonly Posting[]): string[] {
  return unique(postings.map(({ army }) => army)).map((id) => {
    const units = postings.filter(({ army }) => army === id).map(({ unit }) => unit);
    return `Army ${letterOf(id)}: ${unitsName(units)}`;
  });
}

export function fortuneName({ luck, unit }: Fortune): string {
  if (luck === null) return 'Fortune changes nothing';
  if (luck === 'good')
    return `Good fortune: ${unit === null ? 'no unit is left to add' : `a ${unitName(unit)} joins`}`;
  return unit === null ? 'Bad fortune' : `Bad fortune: a ${unitName(unit)} is kept out`;
}

export function verdictOf({
  values,
  winner,
  significant,
}: Pick<EventOf<'fought'>, 'values' | 'winner' | 'significant'>) {
  if (!winner) return `A tie at ${values.union}: the defender holds`;
  const victory = `${significant ? 'Significant ' : ''}${SIDE[winner]} victory`;
  return `${victory}, ${values[winner]} to ${values[enemyOf(winner)]}`;
}

const ATTRITION = {
  supply: ['is out of supply', 'are out of supply'],
  card: ['was worn down by a card', 'were worn down by a card'],
  retreat: ['retreated past the enemy', 'retreated past the enemy'],
};

/** `events` begins with the attrition that opens the line. */
function attritionWords(side: string, events: readonly Event[]): string {
  const end = events.findIndex((event) => !sharesLine(events[0], event));
  const run = events.slice(0, end < 0 ? undefined : end).filter((event) => event.type === 'attrition');
  const { cause, own } = at(run, 0);
  const armies = unique(run.map(({ army }) => army));
  const many = armies.length > 1;
  const what = `${side} ${many ? 'armies' : 'army'} ${listOf(armies.map(letterOf))} ${ATTRITION[cause][Number(many)]}`;
  if (!own) return `${what}.`;
  const hitsOn = (id: ArmyId) => sum(run, ({ army, own }) => (army === id ? (own?.hits ?? 0) : 0));
  const took = (id: ArmyId) => `took ${hitsOn(id) > 0 ? count(hitsOn(id), 'hit') : 'no hit'}`;
  return unique(armies.map(hitsOn)).length === 1
    ? `${what}, and ${many ? 'each ' : ''}${took(at(armies, 0))}.`
    : `${what}: ${listOf(armies.map((id) => `${letterOf(id)} ${took(id)}`))}.`;
}

function wordsFor(scenario: Scenario, names: Names, events: readonly Event[], index: number): Words {
  const event = at(events, index);
  const side = event.side ? SIDE[event.side] : '';
  const nation = event.side ? `The ${NATION[event.side]}` : '';
  switch (event.type) {
    case 'turn-began':
      return {
        text: `Turn ${turnNumber(scenario.campaign, event.turn)} · ${dateOf(event.turn)}`,
        heading: true,
      };
    case 'kentucky': {
      const choice = event.joined ? `joined the ${NATION[event.joined]}` : 'stayed neutral';
      return {
        text: `Kentucky${event.invaded ? ' was invaded, and' : ''} ${choice}.`,
        faces: event.die ? [event.die] : [],
      };
    }
    case 'drew':
      return `${nation} drew “${names.card(event.card)}”.`;
    case 'laid':
      return `${nation} laid “${names.card(event.card)}”.`;
    case 'raided':
      return `${side} raiders burned the depot at ${names.area(event.area)}.`;
    case 'commander-gone':
      return event.sacked
        ? `${names.commander(event.commander)} was sacked.`
        : `${nation} lost ${names.commander(event.commander)}.`;
    case 'exposed':
      return `${armyName(event.army)} was shown: ${names.commanders(event.box.commanders)}, with ${unitsName(event.box.units)}.`;
    case 'scored':
      return `${nation} gained ${event.vp} VP by a card.`;
    case 'resources': {
      const { base, blue, grey, cards, total } = event;
      const working = `${base} for the season, ${signed(blue - grey)} for one die less the other${cards === 0 ? '' : `, ${signed(cards)} for cards`}`;
      return { text: `${nation} has ${total} RP: ${working}.`, faces: [blue, grey] };
    }
    case 'redoubt-built':
      return `${nation} built a redoubt at ${names.area(event.area)}.`;
    case 'depot-built':
      return `${nation} opened a depot at ${names.area(event.area)}.`;
    case 'depot-removed':
      return `${nation} ${event.lost ? 'lost' : 'closed'} its depot at ${names.area(event.area)}.`;
    case 'depots-paid': {
      const cut = event.cut > 0 ? ` and ${event.cut} cut off` : '';
      return event.rp === 0
        ? null
        : `${nation} paid ${event.rp} RP for ${count(event.linked, 'linked depot')}${cut}.`;
    }
    case 'attrition':
      return attritionWords(side, events.slice(index));
    case 'marker-placed':
      return event.lost
        ? `${nation} lost its first marker to a card.`
        : `${armyName(event.army)} got a marker.`;
    case 'discarded':
      return `${nation} discarded ${count(event.markers, 'marker')}.`;
    case 'split':
      return `${armyName(event.army)} split off from army ${letterOf(event.from)}.`;
    case 'moved': {
      const [from, to] = [names.area(at(event.path, 0)), names.area(lastOf(event.path))];
      return `${armyName(event.army)} went ${BY_WAY[event.way]} from ${from} to ${event.attack ? 'attack ' : ''}${to}, for ${event.rp} RP.`;
    }
    case 'merged': {
      const surplus = event.own?.surplus
        ? ` ${count(event.own.surplus, 'unit')} found no room, and scattered.`
        : '';
      return `${armyName(event.army)} joined army ${letterOf(event.into)}.${surplus}`;
    }
    case 'sent':
      return `${armyName(event.army)} sent ${event.own ? names.commander(event.own.commander) : 'a commander'} to army ${letterOf(event.to)}.`;
    case 'took-command':
      return `${names.commander(event.commander)} took command of ${armyName(event.army)}.`;
    case 'captured':
      return `${nation} took ${names.area(event.area)}.`;
    case 'battle-opened':
      return null;
    case 'revealed':
      return null;
    case 'fortune':
      return {
        text: `${nation} rolled. ${fortuneName(event.fortune)}.`,
        faces: [event.fortune.blue, event.fortune.grey],
      };
    case 'fought': {
      // In the order of the two values.
      const sides = event.winner ? [event.winner, enemyOf(event.winner)] : SIDES;
      const dice = sides.map((each) => `${SIDE[each]} ${event.dice[each]}`).join(', ');
      return {
        text: `Battle of ${names.area(event.area)}. ${verdictOf(event)}. Dice: ${dice}.`,
        faces: sides.map((each) => event.dice[each]),
      };
    }
    case 'hits-taken':
      return `${nation} took ${count(event.hits, 'hit')}${event.eliminated > 0 ? `, and lost ${count(event.eliminated, 'unit')}` : ''}.`;
    case 'retreated':
      return `${armyName(event.army)} retreated to ${names.area(lastOf(event.path))}.`;
    case 'advanced':
      return `${armyName(event.army)} advanced into ${names.area(event.area)}.`;
    case 'destroyed':
      return `${armyName(event.army)} ${event.surrendered ? 'had no way out, and surrendered' : 'lost its last unit'}.`;
    case 'garrison-surrendered':
      return `The garrison of ${names.area(event.area)} surrendered.`;
    case 'upgraded':
      return `${count(event.units.length, 'unit')} came to full strength.`;
    case 'promoted':
      return `${names.commander(event.commander)} rose to CR ${event.cr}.`;
    case 'arrived': {
      const units = event.units.length > 0 ? [count(event.units.length, 'unit')] : [];
      return `${listOf([...units, ...event.commanders.map(names.commander)])} arrived.`;
    }
    case 'reinforced':
      return `Reinforced. ${postingsName(event.units).join('. ')}.`;
    case 'assigned':
      return `${names.commander(event.commander)} joined army ${letterOf(event.army)}.`;
    case 'raised':
      return `${armyName(event.army)} was raised at ${names.area(event.area)}.`;
    case 'garrisoned':
      return `${nation} ${event.recalled ? 'took back its garrison from' : 'left a garrison in'} ${names.area(event.area)}.`;
    case 'reverted':
      return `${names.area(event.area)} was left empty, and went back to the ${event.side ? NATION[event.side] : 'enemy'}.`;
    case 'earned':
      return `${earningName(names, event)}: ${count(event.points, 'point')} to the ${event.side ? NATION[event.side] : ''}.`;
    case 'cavalry-raided':
      return raidLines(names, event);
    case 'pursued':
      return [pursuitLine(names, event)];
    case 'scouted': {
      const { report, roll } = event;
      const words = `Cavalry reports: ${reportWords(names, report)}`;
      return roll
        ? { text: `${words} The scouts’ ${rollWords(roll.die, roll.steps)}.`, faces: [roll.die] }
        : words;
    }
    case 'steamed':
      return `${side} gunboats steamed to ${names.area(lastOf(event.path))}.`;
    case 'gunboats-fought':
      return gunboatLines(names, event, events[index - 1]);
    case 'grip':
      return `${nation} holds ${event.ending === 'capital' ? 'the Union’s capital' : 'every Confederate source'}, and wins if it still does at the end of next turn.`;
    case 'election':
      return `The election: the Union’s score is ${event.score} and it needed ${event.needed}. Lincoln ${event.score < event.needed ? 'lost' : 'won'}.`;
    case 'game-over':
      return `${resultName(event.result)}.`;
  }
}
