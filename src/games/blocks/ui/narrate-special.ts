// The events of the special rules, in words.
import { at, sum } from '../../../engine/lists';
import type { Event, EventOf } from '../rules/events';
import type { BlockId, Scenario } from '../rules/scenario';
import { strengthIfRushed } from '../rules/special/approach-march';
import { TOLD_APART } from '../rules/special/effects';
import { SUNSTROKE } from '../rules/special/heat';
import { UNDER_FIRE } from '../rules/special/pontoons';
import { anyOf, count, NATION, signed } from '../../../ui/common/words';
import type { Line } from '../../../ui/game/EventList';
import { effectWords } from './effect-words';
import { namesOf } from './names';
import { reportWords } from './report-words';
import { banWords, battleWords, dueOn, needsWords, siteName } from './special-words';

type SpecialEvent = EventOf<
  | 'called'
  | 'arrival-waits'
  | 'ban-changed'
  | 'reinforcement-rolled'
  | 'reinforced'
  | 'command-rolled'
  | 'deployed'
  | 'reported'
  | 'event-rolled'
  | 'sickened'
  | 'relieved'
  | 'marched-in-heat'
  | 'pontoons-delayed'
  | 'bridged'
  | 'approach-changed'
  | 'foraged'
  | 'expedition-joined'
  | 'expedition-rolled'
  | 'summoned'
  | 'came-to-nothing'
  | 'ended-early'
>;

/** `run` is the event and those that share its line. */
export function specialLine(
  scenario: Scenario,
  event: SpecialEvent,
  run: readonly Event[],
): Pick<Line, 'text' | 'faces'> {
  const faces = run.flatMap((each) => ('faces' in each ? each.faces : 'die' in each ? (each.die ?? []) : []));
  const blocks = run.flatMap((each) => ('block' in each ? each.block : []));
  return { text: wordsFor(scenario, event, blocks), faces };
}

function totalOf({ faces, modifier }: { faces: readonly number[]; modifier: number }): string {
  const total = sum(faces, (face) => face) + modifier;
  return modifier === 0 ? `${total}` : `${total}, with ${signed(modifier)}`;
}

function wordsFor(scenario: Scenario, event: SpecialEvent, blocks: readonly BlockId[]): string {
  const names = namesOf(scenario);
  const each = blocks.length > 1 ? ' each' : '';
  switch (event.type) {
    case 'called':
      return `${names.block(at(scenario.calls, event.index).block)}: due ${dueOn(scenario, event.returns)}.`;
    case 'arrival-waits':
      return `${names.block(event.block)} must wait: the enemy holds every place where it could arrive.`;
    case 'ban-changed': {
      const ban = at(scenario.bans, event.index);
      if (event.inForce) return banWords(scenario, ban);
      const what = ban.targets.length > 0 ? ` ${anyOf(ban.targets.map(names.area))}` : '';
      return `${ban.title} may ${ban.lasts === 'until' ? 'now' : 'again'} attack${what}.`;
    }
    case 'reinforcement-rolled': {
      const rule = at(scenario.reinforcements, event.index);
      return event.came
        ? `${rule.title} has come, with ${rule.steps} SP for supplied infantry with ${names.leader(rule.leader)}.`
        : `${rule.title} has not come. It comes on ${needsWords(rule)}.`;
    }
    case 'reinforced':
      return `${at(scenario.reinforcements, event.index).title}: ${names.steps(event.steps, 1)}.`;
    case 'command-rolled':
      return commandRolled(scenario, event);
    case 'deployed':
      return `${names.block(event.block)} took post at ${names.area(event.area)}.`;
    case 'reported':
      return `${names.block(event.block)} reported from ${names.area(event.report.area)}: ${reportWords(scenario, event.report)}.`;
    case 'event-rolled': {
      const row = scenario.table?.rows[event.index ?? -1];
      if (!row) return 'No event.';
      const effects = row.effects.filter(({ effect }) => !TOLD_APART.includes(effect));
      if (effects.length === 0) return `Event roll: “${row.title}”.`;
      return `${row.title}: ${effects.map((effect) => effectWords(scenario, effect)).join('; ')}.`;
    }
    case 'sickened':
      return `${names.block(event.block)} lost a step to sickness.`;
    case 'relieved': {
      const { leader, successor } = at(scenario.successions, event.index);
      const heir = at(scenario.leaders, successor);
      return [`${heir.name} relieved ${names.leader(leader)}.`, ...battleWords(heir)].join(' ');
    }
    case 'marched-in-heat':
      return `${names.blocks(blocks)} ${event.lostStep ? `lost a step${each} to the heat` : `bore the heat; a ${SUNSTROKE} or 6 would cost a step`}.`;
    case 'pontoons-delayed': {
      if (event.turn > scenario.campaign.turns) return 'The pontoons will not come in time.';
      const less = event.modifier < 0 ? `, with ${signed(event.modifier)} for earlier delays` : '';
      return `The pontoons are ${event.die + event.modifier > 0 ? 'now' : 'still'} due ${dueOn(scenario, event.turn)}${less}.`;
    }
    case 'bridged': {
      const site = siteName(scenario, at(scenario.crossings, event.index));
      return event.laid
        ? `The ${NATION[event.side]} laid a pontoon: ${site}.`
        : `The bridge builders were driven off at ${site}, needing ${UNDER_FIRE} or less.`;
    }
    case 'approach-changed':
      return `${scenario.approachMarch?.title ?? ''} ${event.die === null ? '' : 'was rushed, and '}is due ${dueOn(scenario, event.turn)}.${event.die === null ? '' : stragglerWords(scenario)}`;
    case 'foraged':
      return `${names.blocks(blocks)} ${forageWords(event, each)}.`;
    case 'expedition-joined':
      return `${names.block(event.block)} left ${names.area(event.area)} for ${scenario.expedition?.title ?? ''}.`;
    case 'expedition-rolled':
      return `The attempt on ${scenario.expedition?.title ?? ''} ${event.succeeded ? 'succeeded' : 'failed'}: ${totalOf(event)}.`;
    case 'summoned': {
      const { area, needs } = at(scenario.capitulations, event.index);
      return `${names.area(area)} ${event.yielded ? 'capitulated' : 'held out'}: ${totalOf(event)}; it yields on ${needs}.`;
    }
    case 'came-to-nothing':
      return 'Nothing comes of it: it is too soon, or too late.';
    case 'ended-early':
      return event.side === scenario.earlyEnd?.side
        ? `The ${NATION[event.side]} holds enough to end the campaign.`
        : 'The attack has cost too much, and the campaign is called off.';
  }
}

/** What a rush costs, which is the same whatever the die. */
function stragglerWords(scenario: Scenario): string {
  const { approachMarch, units } = scenario;
  if (!approachMarch) return '';
  const lost = approachMarch.blocks.flatMap((id) => {
    const unit = at(units, id);
    return new Array<BlockId>(unit.sp - strengthIfRushed(approachMarch, unit)).fill(id);
  });
  return lost.length > 0 ? ` Stragglers: ${namesOf(scenario).steps(lost, -1)}.` : '';
}

function forageWords({ die, fed, left, lostStep }: EventOf<'foraged'>, each: string): string {
  if (fed)
    return `${die === null ? 'ate from captured stores' : 'foraged'}, making ${count(left, 'ration')}${each}`;
  return `found no food, ${lostStep ? `and lost a step${each}` : `leaving ${count(left, 'ration')}${each}`}`;
}

function commandRolled(
  scenario: Scenario,
  { index, die, modifier, relieved }: EventOf<'command-rolled'>,
): string {
  const { leader, successor, where, needs } = at(scenario.successions, index);
  const [old, heir] = [at(scenario.leaders, leader), at(scenario.leaders, successor)];
  const working =
    modifier > 0 ? `${die}, +${modifier} for enemy blocks ${where}, makes ${die + modifier}` : `a ${die}`;
  return relieved
    ? [`${heir.name} relieved ${old.name}: ${working}.`, ...battleWords(heir)].join(' ')
    : `${old.name} kept his command: ${working}; ${needs} or more brings ${heir.name}.`;
}
