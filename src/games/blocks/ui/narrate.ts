import { at, lastOf, sum, unique } from '../../../engine/lists';
import { enemyOf, type Side } from '../../../engine/side';
import { type BattleRecord, battlesIn } from '../rules/battle-record';
import type { Event, EventOf } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { count, listOf, NATION, resultName, SIDE } from '../../../ui/common/words';
import type { Line } from '../../../ui/kit/EventList';
import { type EventSentences, heading, type Likeness, linesOf, rolled } from '../../../ui/kit/narration';
import { awardWords } from './award-words';
import { battleSummary } from './battle/summary';
import { dateOf, type Names, namesOf } from './names';
import { specialLine } from '../rules/words';
import { awayUntil } from '../rules/raid-words';

type Open = (battle: Event) => void;

/** A battle takes one line, which opens its board. */
export function narrate(scenario: Scenario, log: readonly Event[], open?: Open): Line[] {
  const battles = battlesIn(log);
  const fought = new Set(battles.flatMap(({ events }) => events));
  // A sighting shows on the map. Left in, it would part events that share a line.
  const events = log.filter((event) => event.type !== 'sighted' && !fought.has(event));
  const lines = linesOf(events, {
    describeEvent: sentences(scenario, battles, open),
    describeOthers: (event, run) => specialLine(scenario, event, run),
    likeness: LIKENESS,
  });
  return lines.flatMap((line, index) =>
    line.heading && line.side && lines[index + 1]?.heading ? [line, quietTurn(line.side)] : line,
  );
}

/** It reads the same whether nothing was done or nothing could be seen. */
const quietTurn = (side: Side): Line => ({ side, text: `No ${SIDE[side]} move was seen.` });

/** Events in a row that would read alike, or differ only in the block, are told in one line. */
const LIKENESS: Likeness<Event> = {
  entrenched: ({ area }) => [area],
  'dummy-found': ({ area }) => [area],
  disbanded: ({ area }) => [area],
  unsupplied: ({ lostStep }) => [lostStep],
  'marched-in-heat': ({ lostStep }) => [lostStep],
  foraged: ({ fed, die, left, lostStep }) => [fed, die === null, left, lostStep],
  drafted: ({ garrison, block }) => [garrison, block],
  moved: ({ own, by, attack, path }) => (own ? null : [by, attack, path[0], ...path.slice(attack ? -2 : -1)]),
  'raid-began': ({ own, area }) => (own ? null : [area]),
  probed: ({ own, area }) => [area, own?.block],
};

const unnamed = ({ side }: Event, { length }: readonly Event[]) =>
  length > 1 ? `${length} ${SIDE[side]} blocks` : `A ${SIDE[side]} block`;

function sentences(scenario: Scenario, battles: readonly BattleRecord[], open?: Open) {
  const names = namesOf(scenario);
  return {
    'turn-began': ({ side, turn }) => heading(`${SIDE[side]} turn ${turn} · ${dateOf(scenario, turn)}`),
    arrived: ({ block, area }) => `${names.block(block)} arrived at ${names.area(area)}.`,
    'dummy-found': (event, run) =>
      `${unnamed(event, run)} at ${names.area(event.area)} ${run.length > 1 ? 'were only dummies' : 'was only a dummy'}.`,
    'went-home': ({ side, steps, own }) =>
      own
        ? `Enlistments ran out: ${names.steps(own.steps, -1) || 'no one was left to go'}.`
        : `Enlistments ran out for ${steps} SP of ${SIDE[side]} infantry.`,
    'raider-waits': ({ block }) =>
      `${names.block(block)} found no friendly infantry to return to from the raid, and must wait a turn.`,
    'raider-returned': (event) => raiderReturned(names, event),
    unsupplied({ lostStep }, run) {
      const who = names.blocks(run.map(({ block }) => block));
      const places = listOf(unique(run.map(({ area }) => area)).map(names.area));
      const outcome = lostStep
        ? `lost 1 SP${run.length > 1 ? ' each' : ''}`
        : 'held together; a 6 would have cost 1 SP';
      return rolled(`${who}, out of supply at ${places}, ${outcome}.`, ...run.map(({ die }) => die));
    },
    disbanded: (event, run) =>
      `${unnamed(event, run)} at ${names.area(event.area)} had no men left, and left the map.`,
    replaced: ({ steps }) => `Replacements: ${names.steps(steps, 1)}.`,
    drafted: ({ garrison, block }, run) =>
      `${names.block(garrison)} sent ${run.length} SP to ${names.block(block)}.`,
    'cap-rolled'({ cap, roll }) {
      if (!roll) return { text: `${cap} CAP for orders this turn.`, routine: true };
      const { name, rating } = at(scenario.leaders, roll.leader);
      const total = sum(roll.faces, (face) => face);
      const extra = roll.bonus
        ? `${name} won 1: he rolled ${total}, needing ${rating} or less`
        : `${name} rolled ${total}, needing ${rating} or less for 1 more`;
      return { ...rolled(`${cap} CAP this turn. ${extra}.`, ...roll.faces), routine: true };
    },
    moved: (event, run) => ({
      text: moved(names, { ...event, count: sum(run, (each) => each.count) }),
      routine: !!event.own,
    }),
    'enemy-stood': ({ area }) => `There is more than cavalry at ${names.area(area)}: it will be a battle.`,
    captured: ({ side, area }) => `The ${NATION[side]} took ${names.area(area)}.`,
    entrenched(event, run) {
      const who = event.own ? names.blocks(run.flatMap(({ own }) => own?.block ?? [])) : unnamed(event, run);
      return { text: `${who} dug in at ${names.area(event.area)}.`, routine: !!event.own };
    },
    'raid-began'(event, run) {
      const { side, area, own } = event;
      if (own)
        return rolled(
          `${names.block(own.block)} rode off to raid, ${awayUntil(scenario, own.returns)}.`,
          own.die,
        );
      return `${run.length > 1 ? `${unnamed(event, run)} of` : SIDE[side]} cavalry left ${names.area(area)} on a raid.`;
    },
    'probe-failed': ({ block, area }) =>
      `${names.block(block)} probed ${names.area(area)} and learned nothing.`,
    probed({ side, area, own }, run) {
      const blocks = run.map(({ found, sp }) => {
        const { name, kind, rating } = at(scenario.units, found);
        return `${name} (${kind === 'cavalry' ? `cavalry, rated ${rating}` : `${sp} SP`})`;
      });
      const who = own ? names.block(own.block) : `A ${SIDE[side]} probe`;
      return rolled(`${who} found ${listOf(blocks)} at ${names.area(area)}.`, own?.die);
    },
    screened: (event) => screened(names, event),
    'leader-moved': ({ leader, block }) => `${names.leader(leader)} rides with ${names.block(block)}.`,
    'leader-lost': ({ leader }) => `${names.leader(leader)} has no infantry left, and is out of play.`,
    'reaction-rolled'({ leader, succeeded, die }) {
      const { name, reaction } = at(scenario.leaders, leader);
      return rolled(
        `${name} ${succeeded ? 'may send help to a battle' : 'was too slow to send help'}: he needed a die of ${reaction} or less.`,
        die,
      );
    },
    reacted: ({ leader, from, to, own }) =>
      `${names.leader(leader)} sent ${own ? names.block(own.block) : 'a block'} from ${names.area(from)} to ${names.area(to)}.`,
    'battle-opened'(event) {
      const battle = battles.find(({ opened }) => opened === event);
      return battle ? { text: battleSummary(scenario, battle), onOpen: open && (() => open(event)) } : null;
    },
    surrendered: ({ block }) => `${names.block(block)} surrendered.`,
    scored: ({ award }) => awardWords(scenario, award),
    'game-over': ({ result }) => heading(resultName(result)),
    // A sighting shows on the map, and the rest on the battle board.
    sighted: null,
    straggled: null,
    'leader-rolled': null,
    'main-force': null,
    arrival: null,
    round: null,
    morale: null,
    'gave-way': null,
    pursuit: null,
    retreated: null,
    'battle-ended': null,
  } satisfies Partial<EventSentences<Event>>;
}

function moved(names: Names, { side, path, by, count: blocks, attack, own }: EventOf<'moved'>): string {
  const who = own ? names.blocks(own.blocks) : count(blocks, `${SIDE[side]} block`);
  const [from, to] = [names.area(at(path, 0)), names.area(lastOf(path))];
  const way = by === 'road' ? '' : ` by ${by}`;
  const via = by === 'road' && path.length > 2 ? `, by way of ${names.area(at(path, path.length - 2))}` : '';
  const what = attack ? `attacked ${to}${way} from ${from}${via}` : `moved${way} from ${from} to ${to}`;
  return `${who} ${what}${own?.cap ? `, for ${own.cap} CAP` : ''}.`;
}

function raiderReturned(names: Names, { side, area, scored, lost, own }: EventOf<'raider-returned'>) {
  const who = own ? names.block(own.block) : `${SIDE[side]} cavalry`;
  if (lost) return rolled(`${who} never got back to ${names.area(area)}: the block was destroyed.`, own?.die);
  const gains = [own?.mauled && '1 SP weaker', scored && 'after a raid that scored'];
  const outcome = gains.filter(Boolean).join(' ') || 'with nothing to show';
  return rolled(`${who} came back at ${names.area(area)} ${outcome}.`, own?.die);
}

function screened(names: Names, { side, area, held, to, own }: EventOf<'screened'>) {
  const who = own ? names.block(own.block) : `${SIDE[side]} cavalry`;
  const outcome = `${held ? 'halted' : 'failed to halt'} the ${NATION[enemyOf(side)]} at`;
  const needed = own ? ` A halt needed a die of ${own.needed} or less.` : '';
  const after = to === null ? 'had no way out' : `fell back to ${names.area(to)}`;
  return rolled(`${who} ${outcome} ${names.area(area)}, and ${after}.${needed}`, own?.die);
}
