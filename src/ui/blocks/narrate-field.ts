// The events of weather, rivers, forage and fog.
import { at, sum } from '../../engine/lists';
import type { EventOf } from '../../rules/blocks/events';
import type { Scenario } from '../../rules/blocks/scenario';
import { TOLD_APART } from '../../rules/blocks/special/effects';
import { SUNSTROKE } from '../../rules/blocks/special/heat';
import { UNDER_FIRE } from '../../rules/blocks/special/pontoons';
import { count, NATION, SIDE, signed } from '../common/words';
import type { Line } from '../game/Journal';
import { effectWords } from './effect-words';
import { siteName } from './field-words';
import { namesOf } from './names';
import { reportWords } from './report-words';
import { battleWords } from './special-words';

type FieldEvent = EventOf<
  | 'deployed'
  | 'dummy-found'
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

export function fieldLine(scenario: Scenario, event: FieldEvent): Pick<Line, 'text' | 'faces'> {
  const faces = 'faces' in event ? event.faces : 'die' in event && event.die !== null ? [event.die] : [];
  return { text: wordsFor(scenario, event), faces };
}

function totalOf({ faces, modifier }: { faces: readonly number[]; modifier: number }): string {
  const total = sum(faces, (face) => face) + modifier;
  return modifier === 0 ? `${total}` : `${total}, with ${signed(modifier)}`;
}

function wordsFor(scenario: Scenario, event: FieldEvent): string {
  const names = namesOf(scenario);
  switch (event.type) {
    case 'deployed':
      return `${names.block(event.block)} took post at ${names.area(event.area)}.`;
    case 'dummy-found':
      return `A ${SIDE[event.side]} block at ${names.area(event.area)} was only a dummy.`;
    case 'reported':
      return `${names.block(event.block)} reports from ${names.area(event.report.area)}: ${reportWords(scenario, event.report)}.`;
    case 'event-rolled': {
      const row = scenario.table?.rows[event.index ?? -1];
      if (!row) return 'No event.';
      const effects = row.effects.filter(({ effect }) => !TOLD_APART.includes(effect));
      if (effects.length === 0) return `Event roll: “${row.title}”.`;
      return `${row.title}: ${effects.map((each) => effectWords(scenario, each)).join('; ')}.`;
    }
    case 'sickened':
      return `${names.block(event.block)} lost a step to sickness.`;
    case 'relieved': {
      const { leader, successor } = at(scenario.successions, event.index);
      const heir = at(scenario.leaders, successor);
      return [`${heir.name} relieved ${names.leader(leader)}.`, ...battleWords(heir)].join(' ');
    }
    case 'marched-in-heat':
      return `${names.block(event.block)} ${event.lostStep ? 'lost a step to the heat' : `bore the heat; a ${SUNSTROKE} or 6 would cost a step`}.`;
    case 'pontoons-delayed': {
      const less = event.modifier < 0 ? `, with ${signed(event.modifier)} for earlier delays` : '';
      return `The pontoons are ${event.die + event.modifier > 0 ? 'now' : 'still'} due on turn ${event.turn}${less}.`;
    }
    case 'bridged': {
      const site = siteName(scenario, at(scenario.crossings, event.index));
      return event.laid
        ? `The ${NATION[event.side]} laid a pontoon: ${site}.`
        : `The bridge builders were driven off at ${site}, needing ${UNDER_FIRE} or less.`;
    }
    case 'approach-changed':
      return `${scenario.approachMarch?.title ?? ''} ${event.die === null ? '' : 'was rushed, and '}is due on turn ${event.turn}.`;
    case 'foraged':
      return `${names.block(event.block)} ${forageWords(event)}.`;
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

function forageWords({ die, fed, left, lostStep }: EventOf<'foraged'>): string {
  if (fed)
    return `${die === null ? 'ate from captured stores' : 'foraged'}, and has ${count(left, 'ration')}`;
  return `found no food, and ${lostStep ? 'lost a step' : `has ${count(left, 'ration')} left`}`;
}
