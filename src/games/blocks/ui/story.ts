import { at, best, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import type { Event } from '../rules/events';
import type { BlockId, Scenario } from '../rules/scenario';
import { ledger, type LedgerLine } from '../rules/victory';
import type { View } from '../rules/view';
import { NATION } from '../../../ui/common/words';
import { type Gain, historyOf, type Story, together } from '../../../ui/kit/result-words';
import { awardName, turnsWords } from './award-words';
import { namesOf } from './names';

/** A block for each SP that an event cost in battle. */
function stepsLostIn(event: Event): readonly BlockId[] {
  if (event.type === 'round') return SIDES.flatMap((side) => event.volleys[side].struck);
  if (event.type === 'pursuit') return event.struck;
  if (event.type === 'straggled') return event.hit ? [event.block] : [];
  return event.type === 'surrendered' ? Array<BlockId>(event.sp).fill(event.block) : [];
}

/** What a finished game turned on. */
export function storyOf(scenario: Scenario, view: View, log: readonly Event[]): Story {
  const names = namesOf(scenario);
  const { lines } = ledger(scenario, view);
  const history = historyOf(log, view.turn, (turn) => `on turn ${turn}`);

  /** Where and when a side lost each SP. */
  function fieldsOf(side: Side): string[] {
    let field = '';
    return history.dated.flatMap(({ event, when }) => {
      if (event.type === 'battle-opened' || event.type === 'screened') field = names.area(event.area) + when;
      if (event.type === 'summoned') field = names.area(at(scenario.capitulations, event.index).area) + when;
      return stepsLostIn(event).flatMap((id) => (at(scenario.units, id).side === side ? field : []));
    });
  }

  function lossWords(side: Side, sp: number): string {
    const fields = fieldsOf(side);
    const lostAt = (field: string) => fields.filter((each) => each === field).length;
    const worst = best(
      unique(fields).filter((field) => sp === 1 || lostAt(field) > 1),
      lostAt,
    );
    const share =
      worst && (lostAt(worst) === sp ? ` at ${worst}` : ` (${lostAt(worst)} of them at ${worst})`);
    return `destroying ${sp} enemy SP${share ?? ''}`;
  }

  function awardWords(side: Side, line: Extract<LedgerLine, { turns: number[] }>): string {
    const name = awardName(scenario, line);
    const when = `on ${turnsWords(line.turns)}`;
    if (line.source === 'early-end') return 'the turns left unplayed';
    if (line.source === 'call') return `the enemy’s ${name.replace('Calling', 'call for')} ${when}`;
    if (line.source === 'homecoming')
      return `the enemy’s infantry that did not end ${scenario.homecoming?.where ?? ''}`;
    if (line.source === 'expedition' && side !== scenario.expedition?.side)
      return `the enemy’s neglect of ${name}`;
    if (line.source === 'laurel' || line.source === 'expedition') return `${name} ${when}`;
    if (line.source === 'bounty' && at(scenario.bounties, line.index).once) return `the ${name} ${when}`;
    return `${name.charAt(0).toLowerCase()}${name.slice(1)} ${when}`;
  }

  function gainsOf(side: Side): Gain[] {
    const visits = (source: LedgerLine['source'], verb: string) => {
      const awards = view.awards.filter((each) => each.side === side && each.source === source);
      const first = (area?: AreaId) => awards.find((each) => each.area === area)?.turn ?? 0;
      const gains = unique(awards.map(({ area }) => area)).map((area = 0) => ({
        place: names.area(area),
        when: ` on turn ${first(area)}`,
        vp: sum(awards, (each) => (each.area === area ? each.vp : 0)),
      }));
      return together(verb, gains);
    };
    const held = lines[side].flatMap((line) =>
      line.source === 'held'
        ? { place: names.area(line.area), when: history.taken(side, line.area), vp: line.vp }
        : [],
    );
    return [
      together('taking', held),
      visits('spoil', 'raiding'),
      visits('inroad', 'entering'),
      ...lines[side].flatMap((line) => {
        if (line.source === 'losses') return { what: lossWords(enemyOf(side), line.sp), vp: line.vp };
        const isTold = !('turns' in line) || line.source === 'spoil' || line.source === 'inroad';
        return isTold ? [] : { what: awardWords(side, line), vp: line.vp };
      }),
    ];
  }

  const over = log.findLast((event) => event.type === 'game-over');
  const fallen = over?.suddenDeath ?? null;
  return {
    history,
    gains: bySide(gainsOf),
    misses: bySide((side) =>
      scenario.objectives
        .filter((each) => each.side === side && view.control[each.area] !== side && !each.eachTurn)
        .map(({ area, vp }) => ({ area, name: names.area(area), vp })),
    ),
    ending:
      over && fallen !== null
        ? `the ${NATION[over.side]} took ${names.area(fallen)}${history.ended}, which wins the campaign outright`
        : undefined,
    early: log.some(({ type }) => type === 'ended-early'),
  };
}
