// Every event in words. Given a viewer, his own side's generals go by their bare names.
import { lastOf, unique } from '../../../engine/lists';
import { type SeatOrTable, sideOf } from '../../../engine/seat';
import { enemyOf, type Side } from '../../../engine/side';
import { capitalised, count, listOf, NATION, resultName, SIDE } from '../../../ui/common/words';
import type { Line } from '../../../ui/kit/EventList';
import { type EventSentences, heading, linesOf, rolled } from '../../../ui/kit/narration';
import type { Event, EventOf, Halt, Who } from '../rules/events';
import { WINTER_PERCENT } from '../rules/feeding';
import type { Scenario } from '../rules/scenario';
import type { Decided, Item, PointKind, Temperament, Work } from '../rules/state';
import { RUINED } from '../rules/works';
import { brigadesName, BY_WAY, ITEM, menName, messageWords, namesOf, shipsName } from './names';
import { sightingWords, whoName } from './names';

const HALTS: Record<Halt, string> = {
  'rail-closed': 'the railroad ahead is cut',
  'no-transports': 'there were too few transports',
  'enemy-squadron': 'enemy ships bar the river',
  hungry: 'the men are too hungry to go on',
  'cannot-work': 'the work could not be done',
};

const WORKED: Record<Work, string> = {
  depot: 'built a depot',
  dig: 'dug in',
  stockpile: 'stockpiled rations',
  repair: 'repaired the railroad',
};

const TEMPERS: Record<Temperament, string> = {
  cautious: 'he attacks only at 2 to 1',
  prudent: 'he attacks at 5 to 4',
  bold: 'he attacks even when outnumbered',
};

export const SCORED: Record<PointKind, string> = {
  start: 'the start',
  kentucky: 'Kentucky',
  cities: 'taking',
  victories: 'the victory at',
  ships: 'ships sunk at',
  'great-city': 'a victory in the great city of',
  run: 'a run of victories, the last at',
  'two-cities': 'two cities in one turn',
  'two-depots': 'two depots in one turn',
};

const MADE: Partial<Record<Item, string>> = {
  rifles: 'rifles for a brigade',
  cavalry: 'a cavalry brigade',
  artillery: 'an artillery brigade',
  engineers: 'an engineer brigade',
};

export const ENDINGS: Record<Decided['ending'], string> = {
  rounds: 'beat',
  'broke-off': 'drove off',
  rout: 'routed',
};
const TROOPS = { union: 'Union troops', confederate: 'Confederates' };

const sideIn = ({ side }: Event): Side => side ?? 'union';
const nation = (event: Event) => `The ${NATION[sideIn(event)]}`;
const subject = (who: Who) => capitalised(whoName(who));

function sentences(scenario: Scenario, viewer: SeatOrTable): EventSentences<Event> {
  const names = namesOf(scenario);
  const place = names.area;
  const isOwn = (side: Side) => sideOf(viewer) === side;
  const on = ({ turn, day }: { turn: number; day: number }) => `on ${names.day(turn, day)}`;
  const army = (side: Side, general: string | null | undefined, men: number) =>
    isOwn(side)
      ? `${general ? `${general}’s` : 'your garrison of'} ${menName(men)}`
      : `${menName(men)} ${TROOPS[side]}${general ? ` under ${general}` : ''}`;
  const ships = (side: Side) => (isOwn(side) ? 'your ships' : `${SIDE[side]} ships`);

  function contact(event: EventOf<'contact'>): string {
    const { area, men, generals, outcome } = event;
    const [first, second] = [sideIn(event), enemyOf(sideIn(event))];
    const attackers = army(first, generals[first], men[first]);
    const defenders = army(second, generals[second], men[second]);
    const met = `${defenders} at ${place(area)} ${on(event)}`;
    if (outcome === 'stayed-back') return `${capitalised(attackers)} would not attack ${met}.`;
    if (outcome === 'gave-way')
      return `${capitalised(defenders)} gave up ${place(area)} to ${attackers} ${on(event)}.`;
    return `${capitalised(attackers)} ${outcome === 'battle' ? 'attacked' : 'laid siege to'} ${met}.`;
  }

  function fought({ battle }: EventOf<'battle-ended'>) {
    const { winner, parties, lost, surrendered, ending, area } = battle;
    const loser = enemyOf(winner);
    const party = (side: Side) => army(side, parties[side].general?.name, parties[side].later.men);
    const [first, second] = isOwn(loser) ? [loser, winner] : [winner, loser];
    const cost = `${isOwn(first) ? 'You' : 'The victors'} lost ${menName(lost[first])}, the ${isOwn(first) ? 'enemy' : 'beaten'} ${menName(lost[second])}`;
    const taken = surrendered > 0 ? `; ${menName(surrendered)} surrendered` : '';
    const text = `${capitalised(party(winner))} ${ENDINGS[ending]} ${party(loser)} at ${place(area)}. ${cost}${taken}.`;
    return [{ side: winner, text }];
  }

  function raided(event: EventOf<'raided'>) {
    const { general, area, rolls, lost, damage, burnt } = event;
    const side = sideIn(event);
    const raiders = isOwn(side) && general ? `${general}’s raiders` : `${SIDE[side]} raiders`;
    const harm = listOf(
      [damage > 0 && 'tore up the railroad', burnt && 'burnt the depot'].filter((each) => each !== false),
    );
    const did =
      lost > 0 ? `lost ${menName(lost)} men, and were driven off` : harm || 'found nothing to destroy';
    return rolled(`${raiders} ${did} at ${place(area)}.`, rolls?.[side].die, rolls?.[enemyOf(side)].die);
  }

  function dispatch({ dispatch: { from, message, answer, forces } }: EventOf<'dispatch'>): string {
    const posts = forces
      .toSorted((a, b) => b.men - a.men)
      .filter(({ men }, nth) => nth === 0 || (men > 0 && nth < 3));
    const strength = posts.map(({ area, men }) => `${men ? menName(men) : 'a few'} at ${place(area)}`);
    const said = [
      answer && `${answer.agrees ? 'agrees' : 'says no'} to your “${messageWords(names, answer.message)}”`,
      message && `writes: “${messageWords(names, message)}”`,
    ].filter((each) => each !== null);
    return `The ${names.department(from)} ${said.join(', and ') || `has ${listOf(strength) || 'no troops left'}`}.`;
  }

  return {
    turn: ({ turn }) => heading(names.date(turn)),
    'winter-coming': () =>
      `Next turn is winter. A force that moves then, or stands outside a city, loses ${WINTER_PERCENT}% of its men.`,
    decided: (event) => `${nation(event)} won a battle at ${place(event.area)}.`,
    capitulated: (event) =>
      `The ${SIDE[enemyOf(sideIn(event))]} garrison of ${place(event.area)} was starved out, and surrendered.`,
    taken: (event, run) => `${nation(event)} took ${listOf(run.map(({ area }) => place(area)))}.`,
    scored: (event) =>
      `${nation(event)} scored ${event.points} for ${SCORED[event.kind]}${event.area === null ? '' : ` ${place(event.area)}`}.`,
    fortified: (event) =>
      `The ${SIDE[sideIn(event)]} fort at ${place(event.area)} now has room for ${menName(event.room)}.`,
    rail: ({ area, damage, mended }) =>
      `The railroad at ${place(area)} is ${damage === 0 ? 'open again' : damage >= RUINED ? 'destroyed for good' : mended ? 'partly mended' : 'cut until it is repaired'}.`,
    kentucky: (event) =>
      rolled(
        `Kentucky joined the ${NATION[sideIn(event)]}${event.violated ? `, because ${TROOPS[enemyOf(sideIn(event))]} marched in` : ''}.`,
        event.die,
      ),
    missouri: () => 'Missouri’s secessionists rose, and raised troops for the Confederacy.',
    emergency: (event) => `${nation(event)} has lost so many cities that troops were sent from the east.`,
    ended: ({ result }) => `The game is over. ${resultName(result)}.`,

    // It only says where the pieces stand as the days begin, which the map shows.
    fortnight: null,
    given: ({ who, area, from, to, accepted }) =>
      accepted
        ? `The ${names.department(from)} gave ${scenario.departments[to]?.seat === viewer ? 'you' : `the ${names.department(to)}`} ${who.general ? `${who.general}’s` : 'a garrison of'} ${menName(who.men)} at ${place(area)}.`
        : `${subject(who)} stays with you: the ${names.department(to)} can command no more forces.`,
    moved(event, run) {
      const end = lastOf(run);
      const ways = listOf(unique(run.map(({ by }) => BY_WAY[by])));
      return `${subject(end.who)} reached ${place(end.area)} ${on(end)}, ${ways} from ${place(event.from)}.`;
    },
    sailed: ({ from }, run) =>
      `The squadron from ${place(from)} reached ${place(lastOf(run).area)} ${on(lastOf(run))}.`,
    halted: ({ who, area, reason }) => `${subject(who)} stopped at ${place(area)}: ${HALTS[reason]}.`,
    retreated: ({ who, from, area, beaten }) =>
      `${subject(who)} ${beaten ? 'retreated' : 'drew back'} from ${place(from)} to ${place(area)}.`,
    surrendered: ({ who, area }) =>
      `${subject(who)} surrendered at ${place(area)}, with ${menName(who.men)} men.`,
    'left-to-raid': ({ who, target, turns }) =>
      `${subject(who)} rode off to raid ${place(target)}, for ${count(turns, 'turn')}.`,
    returned: ({ who, area }) => `${subject(who)} is back from his raid, at ${place(area)}.`,
    worked: ({ who, area, work, done }) =>
      `${subject(who)} ${WORKED[work]} at ${place(area)}${done ? '' : ', and is still at work'}.`,
    drilled: ({ who, area }) =>
      `${who.general ? `${who.general}’s` : 'The'} recruits at ${place(area)} have finished their drill.`,
    ate: ({ who, area, rations }) =>
      `${subject(who)} has no supply at ${place(area)}, and ${rations > 0 ? `${rations} days’ rations left` : 'has eaten the last of the rations'}.`,
    hungry: ({ who, area, lost }) =>
      `${subject(who)} has no supply at ${place(area)}, and lost ${menName(lost)} men to hunger.`,
    'falling-back': ({ who, to }) =>
      `${subject(who)} has lost his depot, and must fall back on ${place(to)}.`,
    wintered: ({ who, area, lost }) =>
      `${subject(who)} lost ${menName(lost)} men to the winter at ${place(area)}.`,
    rallied: ({ who, area }) => `${subject(who)} has rested at ${place(area)}, and is fit to fight again.`,
    'too-few': ({ who, area, needed }) =>
      `${subject(who)} has too few men to take ${place(area)}: its home guards give way only to ${menName(needed)}.`,
    'depot-lost': ({ area }) => `Your depot at ${place(area)} was burnt.`,
    produced: ({ item, area, who }) =>
      who
        ? `${subject(who)} at ${place(area)} received ${MADE[item] ?? ITEM[item]}.`
        : item === 'rails'
          ? `New rails were laid at ${place(area)}.`
          : `A new ${ITEM[item]} was launched at ${place(area)}.`,
    mustered: ({ who, area, brigades, drill }) =>
      `${brigadesName(brigades)} joined you at ${place(area)}${who.general ? ` under ${who.general}` : ''}${drill > 0 ? `, with ${count(drill, 'week')} of drill to do` : ''}.`,
    replaced: ({ name, by, area, fell, demoralised }) =>
      `${name} ${fell ? 'fell' : 'was dismissed'} at ${place(area)}, and ${by} has joined the force.${demoralised ? ' So many dismissals have demoralised it.' : ''}`,
    promoted: ({ name, area }) => `${name} is now your senior general, for the victory at ${place(area)}.`,
    temperament: ({ name, temperament }) =>
      `${name} has shown that he is ${temperament}: ${TEMPERS[temperament]}.`,
    sighted: (event) => [
      {
        side: enemyOf(sideIn(event)),
        text: `Enemy at ${place(event.area)}: ${sightingWords(event.sighting)}.`,
      },
    ],
    vedettes: ({ facing, own, won }) =>
      rolled(
        `Your scouts ${won ? 'got past' : 'were stopped by'} enemy cavalry at ${place(facing)}.`,
        own.die,
      ),
    dispatch,
    recalled: () => 'You were carrying on, but events have called you back.',

    contact,
    battle: ({ area }) => `The battle of ${place(area)} began.`,
    round: ({ area, battle: { rounds } }) =>
      `Round ${rounds.length} at ${place(area)}: Union ${lastOf(rounds).union.total}, Confederates ${lastOf(rounds).confederate.total}.`,
    'battle-ended': fought,
    naval({ area, winner, sunk, to, ...event }) {
      const rest = to === null ? '' : `; the rest fell back to ${place(to)}`;
      const text = `${capitalised(ships(winner))} beat ${ships(enemyOf(winner))} at ${place(area)} ${on(event)}, and sank ${shipsName(sunk)}${rest}.`;
      return [{ side: winner, text }];
    },
    raided,
  };
}

/** Events of one type that are next to each other share a line if they are alike in this. */
const likeness = {
  moved: ({ who }: EventOf<'moved'>) => [who.id],
  sailed: ({ squadron }: EventOf<'sailed'>) => [squadron],
  taken: ({ city, area }: EventOf<'taken'>) => [city && area],
};

export function narrate(scenario: Scenario, events: readonly Event[], viewer: SeatOrTable = 'table'): Line[] {
  return linesOf(events, { describeEvent: sentences(scenario, viewer), likeness });
}
