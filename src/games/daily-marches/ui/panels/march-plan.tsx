// The move, attack or forced march that is about to be made.
import { FastForward, Swords } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import { type attacksFrom, effectsOf, mayRetire } from '../../rules/previews';
import { canForce, canRefuse, pathTo, REFUSING, type Stop } from '../../rules/routes';
import type { Marcher } from '../../rules/state';
import { FACES, FORCED_LOSS, forcedPoints } from '../../rules/straggling';
import { hexOf, strengthOf } from '../../rules/units';
import { count, halves, signed } from '../../../../ui/common/words';
import { type Panel, present, sheetPanel } from '../../../../ui/kit/panel-builders';
import { AttackOdds, flankScene } from '../battle/AttackOdds';
import { WORKS_NAMES } from '../names';
import type { PanelProps } from '../panel-props';
import { MAY_RETIRE, percent } from '../unit-words';
import { enemyName } from './assault';

type Attacks = ReturnType<typeof attacksFrom>;

export function warningsOf({ scenario, view, names }: PanelProps, marcher: Marcher, stop: Stop): string[] {
  const { disorganises, leavesWorks, dropsPontoon, points } = effectsOf(scenario, view, marcher, stop);
  const begun = view.march?.marchers.find((each) => each !== marcher && (each.moved || each.forced));
  return present([
    disorganises && 'A step along the enemy’s front, off the road, disorganises it.',
    leavesWorks && `It gives up ${at(WORKS_NAMES, at(view.units, marcher.unit).works)}.`,
    dropsPontoon && 'It will lay no bridge tonight.',
    points < 0 && `Leaving costs ${-points} VP.`,
    begun && `This ends ${names.unit(begun.unit)}’s march.`,
  ]);
}

/** A forced march leads straight to the plan that it was made for, which must then tell its dice. */
const forcedNews = ({ log, latest }: PanelProps) => (log.at(-1)?.type === 'forced-march' ? latest : []);

export function movePlan(context: PanelProps, marcher: Marcher, stop: Stop, attacks: Attacks): Panel {
  const { scenario, view, names } = context;
  const { unit, points } = marcher;
  const { hex, cost } = stop;
  const move = { type: 'move', unit, path: pathTo(stop) } as const;
  const gain = effectsOf(scenario, view, marcher, stop).points;
  const waiting =
    view.march?.marchers.filter((each) => hexOf(view, each.unit) === hex && each !== marcher) ?? [];
  return sheetPanel(context, {
    scene: {
      arrows: stop.before ? [{ path: move.path, tone: view.active }] : [],
      named: [hex],
      focus: move.path,
    },
    title: `${names.unit(unit)} ${stop.before ? 'to' : 'stays at'} ${names.area(hex)}`,
    news: forcedNews(context),
    aside: cost > points ? 'One hex is always allowed' : [<b>{cost}</b>, ` of ${count(points, 'point')}`],
    hint: present([
      !stop.before && 'This ends its march.',
      gain > 0 && `Worth ${gain} VP as things stand.`,
      stop.slipped
        ? 'It stays beside the enemy, and cannot attack.'
        : stop.inZone && 'It stops beside the enemy.',
      canRefuse(marcher, stop) && 'Refused flanks blunt an attack from the side.',
    ]).join(' '),
    warning: warningsOf(context, marcher, stop).join(' '),
    chips: [
      ...attacks
        .filter((each) => each.stop === stop)
        .map(({ attack: { target } }) => ({
          label: `Attack ${enemyName(context, target)}`,
          icon: Swords,
          select: { unit, target, from: hex },
        })),
      ...waiting.map((each) => ({ label: `${names.unit(each.unit)} first`, select: { unit: each.unit } })),
    ],
    strip: true,
    buttons: [
      { label: 'Back', select: { unit } },
      canRefuse(marcher, stop) && {
        label: 'Refuse flanks',
        note: `costs ${REFUSING} points`,
        act: { ...move, refuse: true },
      },
    ],
    answer: { label: stop.before ? 'March' : 'Stay', act: move },
  });
}

export const haltPlan = (context: PanelProps, { unit }: Marcher): Panel =>
  sheetPanel(context, {
    title: 'Halt all?',
    hint: `${context.names.units(context.view.march?.marchers.map((each) => each.unit) ?? [])} stay where they are.`,
    buttons: [{ label: 'Back', select: { unit } }],
    answer: { label: 'Yes, halt', act: { type: 'halt' } },
  });

/** `ways` are the attacks on one hex, the best first. */
export function attackPlan(context: PanelProps, marcher: Marcher, ways: Attacks): Panel {
  const { scenario, view, names, selection } = context;
  const { unit } = marcher;
  const way = ways.find(({ stop }) => stop.hex === selection.from) ?? at(ways, 0);
  const { stop, board, attack } = way;
  const { target } = attack;
  const path = pathTo(stop);
  return sheetPanel(context, {
    scene: {
      ...flankScene(scenario, board, attack, path),
      arrows: [{ path: [...path, target], tone: 'attack' }],
      named: [target],
    },
    title: `${names.unit(unit)} attacks ${enemyName(context, target)}`,
    news: forcedNews(context),
    hint: mayRetire(scenario, board, attack) && MAY_RETIRE,
    warning: warningsOf(context, marcher, stop).join(' '),
    more: <AttackOdds scenario={scenario} board={board} attack={attack} />,
    chips: (ways.length > 1 ? ways : []).map((each) => ({
      label: each.stop.before ? `From ${names.area(each.stop.hex)}` : 'From here',
      count: signed(each.odds.modifier),
      chosen: each === way,
      select: { unit, target, from: each.stop.hex },
    })),
    strip: true,
    chipsAtFoot: true,
    chipsLabel: 'Where to attack from',
    buttons: [
      { label: 'Back', select: { unit } },
      attack.kind !== 'prepared' &&
        canForce(view, marcher) && {
          label: 'Force march',
          note: 'to hit harder',
          select: { unit, target, confirming: 'force' },
        },
    ],
    answer: { label: 'Attack', tone: 'attack', act: { type: 'attack', unit, path, target } },
  });
}

/** `chance` is that of reaching the hex that was tapped, if one was. */
export function forcePlan(context: PanelProps, { unit }: Marcher, chance?: number): Panel {
  const { view, names } = context;
  const { target } = context.selection;
  const now = at(view.units, unit);
  const strengths = [now, { ...now, disorganised: true }].map((each) => halves(strengthOf(each)));
  const loss = FACES.filter((die) => die >= FORCED_LOSS).length / FACES.length;
  return sheetPanel(context, {
    scene: target === undefined ? {} : { named: [target], hatched: [target], focus: [now.hex, target] },
    title: 'Forced march',
    aside: chance !== undefined &&
      target !== undefined && [<b>{percent(chance)}</b>, ` to reach ${names.area(target)}`],
    hint: `A die adds ${forcedPoints(1)} to ${forcedPoints(6)} movement points. Points to spare strengthen an attack.`,
    warning: `${names.unit(unit)} is disorganised (strength ${strengths.join(' to ')}), with ${percent(loss)} to lose 1 manpower.`,
    buttons: [{ label: 'Back', select: { unit } }],
    answer: { label: 'Force the march', icon: FastForward, act: { type: 'force', unit } },
  });
}
