import { NOWHERE } from '../../../engine/hexes';
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { capitalised, listOf } from '../../../ui/common/words';
import { present } from '../../../ui/kit/Controls';
import { type ActionSentences, following, pointing, proposalFrom } from '../../../ui/kit/proposal';
import type { Action, Work } from '../rules/actions';
import type { Scenario } from '../rules/scenario';
import { hooksOf } from '../rules/special-rule';
import type { UnitId, View } from '../rules/state';
import { hexOf, leaderHex, unitsAt } from '../rules/units';
import { namesOf } from './names';

function sentences(scenario: Scenario, view: View): ActionSentences<Action> {
  const names = namesOf(scenario);
  const where = (unit: UnitId) => view.hiddenAt[view.hidden.indexOf(unit)] ?? hexOf(view, unit);
  const shown = (words: string, ...hexes: AreaId[]) =>
    pointing(words, ...hexes.filter((hex) => hex !== NOWHERE));
  const about = (words: string, ...units: UnitId[]) => shown(words, ...units.map(where));
  const enemyAt = (hex: AreaId) => {
    const enemy = unitsAt(view, hex).filter((unit) => at(scenario.units, unit).side !== view.active);
    return enemy.length > 0 ? `${names.units(enemy)} at ${names.area(hex)}` : names.area(hex);
  };
  const attacking = (words: string, from: readonly AreaId[], target: AreaId) =>
    following(words, { path: [...from, target], tone: 'attack' }, { hatched: [target] });
  const field = view.attack ? [view.attack.target] : [];

  function workWords(order: Work): string {
    if (order.type === 'dig') return `dig in with ${names.unit(order.unit)}`;
    if (order.type === 'burn')
      return `burn the crossing to ${names.area(order.hex)} with ${names.unit(order.unit)}`;
    const label = hooksOf(scenario, order.rule)?.orders?.label(scenario, order, view) ?? '';
    return `${label.charAt(0).toLowerCase()}${label.slice(1)}${order.hex === undefined ? '' : `, to ${names.area(order.hex)}`}`;
  }
  const working = (order: Work) =>
    shown(
      `${capitalised(workWords(order))}.`,
      order.unit === undefined ? NOWHERE : where(order.unit),
      'hex' in order ? (order.hex ?? NOWHERE) : NOWHERE,
    );

  return {
    deploy({ hexes }) {
      const places = view.hidden.map((unit, nth) => `${names.unit(unit)} at ${names.area(at(hexes, nth))}`);
      return shown(`Hide ${listOf(places)}.`, ...hexes);
    },
    show: ({ unit }) => about(`Bring ${names.unit(unit)} out of hiding.`, unit),
    transfer: ({ leader, unit }) =>
      about(`Have ${names.leader(leader)} ride with ${names.unit(unit)}.`, unit),
    lay: ({ unit, hex }) =>
      hex === null
        ? about(`Call off the bridge that ${names.unit(unit)} was to build.`, unit)
        : shown(`Have ${names.unit(unit)} build a bridge tonight to ${names.place(hex)}.`, where(unit), hex),
    pass: () => (view.initiative.passed ? 'Pass, and end the day.' : 'Pass.'),
    rest: () => 'Rest: keep passing until the enemy attacks, comes alongside or takes an objective.',
    march: ({ unit }) => about(`Roll for ${names.unit(unit)} to march.`, unit),
    lead({ leader, units, works = [], joins }) {
      const orders = present([
        joins !== undefined && `ride with ${names.unit(joins)}`,
        units.length > 0 && `lead ${names.units(units)} on a march`,
        ...works.map(workWords),
      ]);
      return about(
        `Have ${names.leader(leader)} ${listOf(orders)}.`,
        ...units,
        ...works.flatMap(({ unit }) => unit ?? []),
      );
    },
    assault: ({ leader, units, target }) =>
      attacking(
        `Have ${names.leader(leader)} assault ${enemyAt(target)} with ${names.units(units)}.`,
        [leaderHex(view, leader)],
        target,
      ),
    dig: working,
    burn: working,
    special: working,
    move({ unit, path, refuse }) {
      const flanks = refuse ? ', and refuse flanks' : '';
      if (path.length === 1) return about(`Keep ${names.unit(unit)} in place${flanks}.`, unit);
      return following(`March ${names.unit(unit)} to ${names.place(lastOf(path))}${flanks}.`, {
        path,
        tone: view.active,
      });
    },
    attack({ unit, path, target }) {
      const from = path.length > 1 ? `, from ${names.area(lastOf(path))}` : '';
      return attacking(`Attack ${enemyAt(target)} with ${names.unit(unit)}${from}.`, path, target);
    },
    force: ({ unit }) => about(`Force the march of ${names.unit(unit)}: further, but disorganised.`, unit),
    halt: () => 'End the march, and leave the rest where they are.',
    'grand-assault': ({ hexes }) =>
      hexes.length > 0
        ? shown(`Try a grand assault, calling on the units at ${listOf(hexes.map(names.area))}.`, ...hexes)
        : shown('Go in alone, with no grand assault.', ...field),
    retreat({ path }) {
      const verb = view.retreat?.kind === 'cavalry' ? 'Retire' : 'Fall back';
      return following(`${verb} to ${names.place(lastOf(path))}.`, { path, tone: enemyOf(view.active) });
    },
    stand: () => shown('Stand fast.', view.retreat?.hex ?? NOWHERE),
    advance: ({ units }) =>
      shown(units.length > 0 ? `Advance with ${names.units(units)}.` : 'Stay, and do not advance.', ...field),
  };
}

export const describeAction = ({ scenario, view }: { scenario: Scenario; view: View }, action: Action) =>
  proposalFrom(sentences(scenario, view), action);
