// One marcher after another, once the movement points are rolled.
import { FastForward } from 'lucide-preact';
import { hexDistance } from '../../../../engine/hexes';
import { at, best, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { once } from '../../../../engine/once';
import { enemyOf } from '../../../../engine/side';
import { chancesOf } from '../../rules/chances';
import {
  attacksFrom,
  canBeUndone,
  effectsOf,
  forcedChances,
  mayRetire,
  whyUnreached,
} from '../../rules/previews';
import { canForce, canRefuse, pathTo, reach, type Stop } from '../../rules/routes';
import type { Marcher } from '../../rules/state';
import { hexOf, onMap } from '../../rules/units';
import { count } from '../../../../ui/common/words';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { Mark } from '../../../../ui/map/scene';
import type { PanelProps } from '../panel-props';
import { REFUSALS } from '../refusals';
import { hidingMarks } from '../scene';
import { percent } from '../unit-words';
import { hexPanel } from './hex';
import { attackPlan, forcePlan, haltPlan, movePlan, warningsOf } from './march-plan';

/** Unless the player says otherwise: whoever has begun, and then the nearest to the enemy, who clears the road. */
export function nextMarcher({ scenario, view, selection }: PanelProps): Marcher {
  const marchers = view.march?.marchers ?? [];
  const enemy = onMap(scenario, view, enemyOf(view.active)).map((unit) => hexOf(view, unit));
  const nearness = ({ unit }: Marcher) =>
    -Math.min(...enemy.map((hex) => hexDistance(scenario.hexes, hex, hexOf(view, unit))));
  return (
    marchers.find(({ unit }) => unit === selection.unit) ??
    marchers.find(({ unit }) => hexOf(view, unit) === selection.area) ??
    marchers.find(({ moved, forced }) => moved || forced) ??
    best(marchers, nearness) ??
    at(marchers, 0)
  );
}

export function marchPanel(context: PanelProps): Panel {
  const { scenario, view, names, selection, select, act } = context;
  const marcher = nextMarcher(context);
  const { unit, points } = marcher;
  const others = view.march?.marchers.filter((each) => each !== marcher) ?? [];
  const stops = reach(scenario, view, marcher);
  const start = at(stops, 0);
  const attacks = attacksFrom(scenario, view, marcher, stops);
  const forced = once(() => forcedChances(scenario, view, marcher));
  const attacksOn = (hex?: AreaId) => attacks.filter(({ attack }) => attack.target === hex);
  const stopAt = (hex?: AreaId) => stops.find((stop) => stop.hex === hex);

  const marks = once((): Mark[] => [
    ...hidingMarks(context),
    ...stops.slice(1).map((stop): Mark => {
      const warn = effectsOf(scenario, view, marcher, stop).disorganises;
      const label = `march here for ${count(stop.cost, 'point')}${warn ? ', and be disorganised' : ''}`;
      return { area: stop.hex, kind: 'move', text: `${stop.cost}`, label, warn, strength: 0.6 };
    }),
    ...unique(attacks.map(({ attack }) => attack.target)).map((area): Mark => {
      const { board, attack } = at(attacksOn(area), 0);
      const wins = percent(chancesOf(scenario, board, attack).wins);
      const shy = mayRetire(scenario, board, attack);
      const label = `attack, with ${wins} to win${shy ? ' if he does not retire' : ''}`;
      return { area, kind: 'attack', text: shy ? 'may retire' : `win ${wins}`, label };
    }),
    ...[...forced()].map(([area, chance]): Mark => {
      const label = `${percent(chance)} to reach by a forced march`;
      const text = chance < 1 ? percent(chance) : '';
      return { area, kind: 'move', shade: 'second', text, label, strength: chance / 3 };
    }),
  ]);

  function onTap(hex: AreaId | null): void {
    const waiting = others.find((each) => hexOf(view, each.unit) === hex);
    if (attacksOn(selection.target).some(({ stop }) => stop.hex === hex))
      select({ ...selection, from: hex ?? undefined });
    else if (hex === null || hex === start.hex) select({ unit });
    else if (stopAt(hex) || attacksOn(hex).length > 0) select({ unit, target: hex });
    else if (waiting) select({ unit: waiting.unit });
    else if (forced().has(hex)) select({ unit, target: hex });
    else select({ unit, area: hex, objection: REFUSALS[whyUnreached(scenario, view, marcher, hex)] });
  }

  /** What cannot be undone, or costs something, is asked about first. */
  const isHarmless = (stop: Stop) =>
    canBeUndone(scenario, view, stop) && warningsOf(context, marcher, stop).length === 0;

  function onDrop(hex: AreaId): void {
    const stop = stopAt(hex);
    if (stop && stop !== start && isHarmless(stop)) act({ type: 'move', unit, path: pathTo(stop) });
    else onTap(hex);
  }

  function sheet(): Panel {
    const { area, target, confirming } = selection;
    const [stop, ways] = [stopAt(target), attacksOn(target)];
    if (confirming === 'force') return forcePlan(context, marcher);
    if (confirming === 'halt') return haltPlan(context, marcher);
    if (stop) return movePlan(context, marcher, stop, attacks);
    if (ways.length > 0) return attackPlan(context, marcher, ways);
    if (target !== undefined && forced().has(target))
      return forcePlan(context, marcher, forced().get(target));
    if (area !== undefined && area !== start.hex) return hexPanel(context, area, { scene: {} }, { unit });
    const stay = { select: { unit, target: start.hex } };
    return sheetPanel(context, {
      title: `${names.unit(unit)} marches`,
      aside: [<b>{points}</b>, ` movement point${points === 1 ? '' : 's'}`],
      news: context.latest,
      objection: selection.objection,
      chips: [
        ...others.map((each) => ({ label: `${names.unit(each.unit)} first`, select: { unit: each.unit } })),
        canForce(view, marcher) && {
          label: 'Forced march',
          icon: FastForward,
          select: { unit, confirming: 'force' },
        },
        canRefuse(marcher, start) && { label: 'Stay and refuse flanks', ...stay },
      ],
      strip: true,
      undo: 'icon',
      buttons: [
        others.length > 0 && { label: 'Halt all', select: { unit, confirming: 'halt' } },
        {
          label: 'Stay here',
          ...(isHarmless(start) ? { act: { type: 'move', unit, path: [start.hex] } } : stay),
        },
      ],
    });
  }

  const panel = sheet();
  const choice = stops.length > 1 ? 'Tap a lit hex' : attacks.length > 0 && 'Tap a red hex to attack';
  return {
    ...panel,
    legend:
      !panel.scene?.marks &&
      (stops.length > 1 && canForce(view, marcher) ? 'Tap a hex · dashed: forced march' : choice),
    onTap,
    onDrop,
    // The map asks for this a frame after the sheet is drawn.
    get scene() {
      const near = [...attacks.map(({ attack }) => attack.target), ...stops.map(({ hex }) => hex)];
      return { marks: marks(), focus: [start.hex, ...near], ...panel.scene };
    },
  };
}
