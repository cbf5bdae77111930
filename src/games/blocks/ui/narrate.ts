import { at, lastOf, sum, unique } from '../../../engine/lists';
import { enemyOf, type Side } from '../../../engine/side';
import { battlesIn } from '../rules/battle-record';
import type { Event, EventOf } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { count, listOf, NATION, oneStop, resultName, SIDE } from '../../../ui/common/words';
import type { Line } from '../../../ui/game/EventList';
import { awardWords } from './award-words';
import { battleSummary } from './battle/summary';
import { dateOf, type Names, namesOf } from './names';
import { specialLine } from './narrate-special';
import { awayUntil } from './raid-words';

type Words = string | Pick<Line, 'text' | 'faces' | 'heading'> | null;

/** A battle takes one line, which opens its board. */
export function narrate(scenario: Scenario, log: readonly Event[], open?: (battle: Event) => void): Line[] {
  const names = namesOf(scenario);
  // A sighting shows on the map. Left in, it would part events that share a line.
  const events = log.filter(({ type }) => type !== 'sighted');
  const battles = battlesIn(events);
  const lines = events.flatMap((event, index): Line[] => {
    const { side } = event;
    const battle = event.type === 'battle-opened' && battles.find(({ opened }) => opened === event);
    if (battle)
      return [{ side, text: oneStop(battleSummary(scenario, battle)), onOpen: open && (() => open(event)) }];
    if (battles.some((each) => each.events.includes(event))) return [];
    if (sharesLine(events[index - 1], event)) return [];
    let end = index + 1;
    while (sharesLine(event, events[end])) end++;
    const words = wordsFor(scenario, names, event, events.slice(index, end));
    return words === null
      ? []
      : [{ side, ...(typeof words === 'string' ? { text: oneStop(words) } : words) }];
  });
  return lines.flatMap((line, index) =>
    line.heading && line.side && lines[index + 1]?.heading ? [line, quietTurn(line.side)] : line,
  );
}

/** It reads the same whether nothing was done or nothing could be seen. */
const quietTurn = (side: Side): Line => ({ side, text: `No ${SIDE[side]} move was seen.` });

const rolled = (text: string, ...faces: number[]) => ({ text, faces });

/** Events in a row that would read alike, or differ only in the block, are told in one line. */
function sharesLine(a: Event | undefined, b: Event | undefined): boolean {
  if (!a || !b || a.side !== b.side) return false;
  if (a.type === 'probed' && b.type === 'probed') return a.area === b.area && a.own?.block === b.own?.block;
  if (a.type !== b.type) return false;
  const likeness = likenessOf(a);
  return likeness !== null && likeness.join() === likenessOf(b)?.join();
}

/** What events of one type must have in common to share a line, or null if each has its own. */
function likenessOf(event: Event): readonly (string | number | boolean)[] | null {
  switch (event.type) {
    case 'entrenched':
    case 'dummy-found':
    case 'disbanded':
      return [event.area];
    case 'unsupplied':
    case 'marched-in-heat':
      return [event.lostStep];
    case 'foraged':
      return [event.fed, event.die === null, event.left, event.lostStep];
    case 'drafted':
      return [event.garrison, event.block];
    case 'moved': {
      const { own, by, attack, path } = event;
      return own ? null : [by, attack, at(path, 0), ...path.slice(attack ? -2 : -1)];
    }
    case 'raid-began':
      return event.own ? null : [event.area];
    default:
      return null;
  }
}

/** `run` is the event and those that share its line. */
function wordsFor(scenario: Scenario, names: Names, event: Event, run: readonly Event[]): Words {
  const side = SIDE[event.side];
  const nation = `The ${NATION[event.side]}`;
  const unnamed = run.length > 1 ? `${run.length} ${side} blocks` : `A ${side} block`;
  switch (event.type) {
    case 'turn-began':
      return { text: `${side} turn ${event.turn} · ${dateOf(scenario, event.turn)}`, heading: true };
    case 'arrived':
      return `${names.block(event.block)} arrived at ${names.area(event.area)}.`;
    case 'called':
    case 'arrival-waits':
    case 'ban-changed':
    case 'reinforcement-rolled':
    case 'reinforced':
    case 'command-rolled':
    case 'deployed':
    case 'reported':
    case 'event-rolled':
    case 'sickened':
    case 'relieved':
    case 'marched-in-heat':
    case 'pontoons-delayed':
    case 'bridged':
    case 'approach-changed':
    case 'foraged':
    case 'expedition-joined':
    case 'expedition-rolled':
    case 'summoned':
    case 'came-to-nothing':
    case 'ended-early':
      return specialLine(scenario, event, run);
    case 'dummy-found':
      return `${unnamed} at ${names.area(event.area)} ${run.length > 1 ? 'were only dummies' : 'was only a dummy'}.`;
    case 'went-home':
      return event.own
        ? `Enlistments ran out: ${names.steps(event.own.steps, -1) || 'no one was left to go'}.`
        : `Enlistments ran out for ${event.steps} SP of ${side} infantry.`;
    case 'raider-waits':
      return `${names.block(event.block)} found nowhere to return to, and must wait.`;
    case 'raider-returned':
      return raiderReturned(names, event);
    case 'unsupplied': {
      const hungry = run.filter((each) => each.type === 'unsupplied');
      const places = listOf(unique(hungry.map(({ area }) => area)).map(names.area));
      const outcome = event.lostStep
        ? `lost a step${hungry.length > 1 ? ' each' : ''}`
        : 'held together; a 6 would cost a step';
      return rolled(
        `${names.blocks(hungry.map(({ block }) => block))}, out of supply at ${places}, ${outcome}.`,
        ...hungry.map(({ die }) => die),
      );
    }
    case 'disbanded':
      return `${unnamed} at ${names.area(event.area)} melted away.`;
    case 'replaced':
      return `Replacements: ${names.steps(event.steps, 1)}.`;
    case 'drafted':
      return `${names.block(event.garrison)} sent ${run.length} SP to ${names.block(event.block)}.`;
    case 'cap-rolled': {
      const { cap, roll } = event;
      if (!roll) return `${cap} CAP this turn.`;
      const { name, rating } = at(scenario.leaders, roll.leader);
      const why = roll.bonus
        ? `${name} added one, rolling ${rating} or less`
        : `${name} added none, rolling over ${rating}`;
      return rolled(`${cap} CAP: ${why}.`, ...roll.faces);
    }
    case 'moved':
      return moved(names, { ...event, count: sum(run, (each) => (each.type === 'moved' ? each.count : 0)) });
    case 'enemy-stood':
      return `There is more than cavalry at ${names.area(event.area)}: it will be a battle.`;
    case 'captured':
      return `${nation} took ${names.area(event.area)}.`;
    case 'entrenched': {
      const own = run.flatMap((each) => (each.type === 'entrenched' && each.own ? each.own.block : []));
      return `${event.own ? names.blocks(own) : unnamed} dug in at ${names.area(event.area)}.`;
    }
    case 'raid-began':
      return event.own
        ? rolled(
            `${names.block(event.own.block)} rode off to raid, ${awayUntil(scenario, event.own.returns)}.`,
            event.own.die,
          )
        : `${run.length > 1 ? `${unnamed} of cavalry` : `${side} cavalry`} left ${names.area(event.area)} on a raid.`;
    case 'probe-failed':
      return `${names.block(event.block)} probed ${names.area(event.area)} and learned nothing.`;
    case 'probed': {
      const blocks = run
        .filter((each) => each.type === 'probed')
        .map(({ found, sp }) => {
          const { name, kind, rating } = at(scenario.units, found);
          return `${name} (${kind === 'cavalry' ? `rated ${rating}` : `${sp} SP`})`;
        });
      const found = `found ${listOf(blocks)} at ${names.area(event.area)}.`;
      return event.own
        ? rolled(`${names.block(event.own.block)} ${found}`, event.own.die)
        : `A ${side} probe ${found}`;
    }
    case 'screened':
      return screened(names, event);
    case 'leader-moved':
      return `${names.leader(event.leader)} rides with ${names.block(event.block)}.`;
    case 'leader-lost':
      return `${names.leader(event.leader)} has no infantry left, and is out of play.`;
    case 'reaction-rolled':
      return rolled(
        `${names.leader(event.leader)} ${event.succeeded ? 'reacted in time' : `failed to react, needing ${at(scenario.leaders, event.leader).reaction} or less`}.`,
        event.die,
      );
    case 'reacted': {
      const who = event.own ? names.block(event.own.block) : 'a block';
      return `${names.leader(event.leader)} sent ${who} from ${names.area(event.from)} to ${names.area(event.to)}.`;
    }
    case 'surrendered':
      return `${names.block(event.block)} surrendered.`;
    case 'scored':
      return awardWords(scenario, event.award);
    case 'game-over':
      return { text: resultName(event.result), heading: true };
    // A sighting shows on the map, and the rest on the battle board.
    case 'sighted':
    case 'battle-opened':
    case 'straggled':
    case 'leader-rolled':
    case 'main-force':
    case 'arrival':
    case 'round':
    case 'morale':
    case 'gave-way':
    case 'pursuit':
    case 'retreated':
    case 'battle-ended':
      return null;
  }
}

function moved(names: Names, { side, path, by, count: blocks, attack, own }: EventOf<'moved'>): string {
  const who = own ? names.blocks(own.blocks) : count(blocks, `${SIDE[side]} block`);
  const [from, to] = [names.area(at(path, 0)), names.area(lastOf(path))];
  const way = by === 'road' ? '' : ` by ${by}`;
  const via = by === 'road' && path.length > 2 ? `, by way of ${names.area(at(path, path.length - 2))}` : '';
  const what = attack ? `attacked ${to}${way} from ${from}${via}` : `moved${way} from ${from} to ${to}`;
  return `${who} ${what}${own?.cap ? `, for ${own.cap} CAP` : ''}.`;
}

function raiderReturned(names: Names, { side, area, scored, lost, own }: EventOf<'raider-returned'>): Words {
  const who = own ? names.block(own.block) : `${SIDE[side]} cavalry`;
  if (lost)
    return rolled(
      `${who} never got back to ${names.area(area)}: the block was destroyed.`,
      ...(own ? [own.die] : []),
    );
  const gains = [own?.mauled && 'a step weaker', scored && 'after a good raid'];
  const outcome = gains.filter(Boolean).join(' ') || 'with nothing to show';
  return rolled(`${who} came back at ${names.area(area)} ${outcome}.`, ...(own ? [own.die] : []));
}

function screened(names: Names, { side, area, held, to, own }: EventOf<'screened'>): Words {
  const who = own ? `${names.block(own.block)}, needing ${own.needed} or less,` : `${SIDE[side]} cavalry`;
  const outcome = held ? `kept the ${NATION[enemyOf(side)]} from going beyond` : 'failed to screen';
  const after = to === null ? 'had no way out' : `fell back to ${names.area(to)}`;
  return rolled(`${who} ${outcome} ${names.area(area)}, and ${after}.`, ...(own ? [own.die] : []));
}
