import { at } from '../../engine/lists';
import { enemyOf } from '../../engine/side';
import type { EventOf } from '../../rules/blocks/events';
import type { Scenario } from '../../rules/blocks/scenario';
import type { Award } from '../../rules/blocks/state';
import { anyOf, halves, NATION, SIDE } from '../common/words';
import type { Line } from '../game/Journal';
import { namesOf } from './names';
import { banWords, battleWords, needsWords } from './special-words';

type SpecialEvent = EventOf<
  'called' | 'arrival-waits' | 'ban-changed' | 'reinforcement-rolled' | 'reinforced' | 'command-rolled'
>;

export function awardName(scenario: Scenario, { source, index }: Pick<Award, 'source' | 'index'>): string {
  switch (source) {
    case 'raid':
      return 'Cavalry raids';
    case 'objective':
      return `Holding ${namesOf(scenario).area(at(scenario.objectives, index).area)}`;
    case 'bounty':
      return at(scenario.bounties, index).title;
    case 'inroad':
      return at(scenario.inroads, index).title;
    case 'laurel':
      return at(scenario.laurels, index).title;
    case 'call':
      return `Calling ${at(scenario.calls, index).title}`;
    case 'spoil':
      return at(scenario.spoils, index).title;
    case 'partisans':
      return 'Partisans unchecked';
    case 'expedition':
      return scenario.expedition?.title ?? '';
    case 'homecoming':
      return scenario.homecoming?.title ?? '';
    case 'early-end':
      return 'Turns left unplayed';
  }
}

export function awardWords(scenario: Scenario, award: Award): string {
  const { side, vp, source, index, area } = award;
  const names = namesOf(scenario);
  if (source === 'call' && vp < 0)
    return `The ${NATION[side]} gave up ${halves(-vp)} VP to call ${at(scenario.calls, index).title}.`;
  const earned = `${halves(vp)} VP to the ${NATION[side]}`;
  if (source === 'laurel') {
    const { leader, vp: each, perSp } = at(scenario.laurels, index);
    return `${names.leader(leader)}’s victory: ${earned}, at ${halves(each)} for every ${perSp} SP of ${SIDE[enemyOf(side)]} infantry lost.`;
  }
  if (source === 'spoil' && area !== undefined)
    return `${awardName(scenario, award)} at ${names.area(area)}: ${earned}.`;
  if (source === 'inroad' && area !== undefined) return `Infantry entered ${names.area(area)}: ${earned}.`;
  return `${awardName(scenario, award)}: ${earned}.`;
}

export function specialLine(scenario: Scenario, event: SpecialEvent): Pick<Line, 'text' | 'faces'> {
  const names = namesOf(scenario);
  switch (event.type) {
    case 'called': {
      const late = event.returns > scenario.campaign.turns ? ', after the campaign ends' : '';
      const name = names.block(at(scenario.calls, event.index).block);
      return {
        text: `${name} is due on turn ${event.returns}${late}.`,
        faces: event.die === null ? [] : [event.die],
      };
    }
    case 'arrival-waits':
      return {
        text: `${names.block(event.block)} must wait: the enemy holds every place where it could arrive.`,
      };
    case 'ban-changed': {
      const ban = at(scenario.bans, event.index);
      if (event.inForce) return { text: banWords(scenario, ban) };
      const what = ban.targets.length > 0 ? ` ${anyOf(ban.targets.map(names.area))}` : '';
      return { text: `${ban.title} may ${ban.lasts === 'until' ? 'now' : 'again'} attack${what}.` };
    }
    case 'reinforcement-rolled': {
      const rule = at(scenario.reinforcements, event.index);
      const text = event.came
        ? `${rule.title} has come, with ${rule.steps} SP for supplied infantry with ${names.leader(rule.leader)}.`
        : `${rule.title} has not come. It comes on ${needsWords(rule)}.`;
      return { text, faces: event.die === null ? [] : [event.die] };
    }
    case 'reinforced':
      return { text: `${at(scenario.reinforcements, event.index).title}: ${names.steps(event.steps, 1)}.` };
    case 'command-rolled':
      return { text: commandRolled(scenario, event), faces: [event.die] };
  }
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
