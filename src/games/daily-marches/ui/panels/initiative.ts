import type { ComponentChildren } from 'preact';
import { unique } from '../../../../engine/lists';
import { commandsAt, leadsOf, readyUnits } from '../../rules/ready';
import { hexOf, leaderHex } from '../../rules/units';
import { SIDE } from '../../../../ui/common/words';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { Mark } from '../../../../ui/map/scene';
import type { PanelProps } from '../panel-props';
import { frontOf, hidingMarks } from '../scene';
import { knownAt } from '../stacks';
import { activationPanel } from './activation';
import { assaultPanel } from './assault';
import { hexPanel } from './hex';
import { chipOf, layingOrdersOf, orderPanel, ridesOf, SHOW, showPanel, specialOrdersOf } from './orders';
import { passButtons, passPanel, restPanel } from './pass';

/** The ground on which the side's infantry scores. An objective has a mark of its own. */
function scoringMarks({ scenario, view }: PanelProps): Mark[] {
  const hexes = scenario.scoring.flatMap(({ goal }) => (goal?.sides.includes(view.active) ? goal.hexes : []));
  return unique(hexes)
    .filter((hex) => !scenario.objectives.includes(hex))
    .map((area) => ({ area, kind: 'covered', text: '', label: 'your infantry scores here', strength: 0.3 }));
}

/** `recent` is the end of the log, for a screen with room for it. */
export function initiativePanel(context: PanelProps, recent: ComponentChildren): Panel {
  const { scenario, view, names, solo, selection } = context;
  const { area, order, confirming, more } = selection;
  if (confirming === 'pass') return passPanel(context);
  if (confirming === 'rest') return restPanel(context);
  if (confirming === 'assault') return assaultPanel(context);
  if (order === SHOW) return showPanel(context, view.hidden.length === 1 ? view.hidden : []);

  const [special, laying, rides] = [specialOrdersOf(context), layingOrdersOf(context), ridesOf(context)];
  const open = [...special, ...laying, ...rides].find(({ label }) => label === order);
  if (open) return orderPanel(context, open);

  const hides = scenario.deployment?.side === view.active && view.hidden.length > 0;
  if (area !== undefined) {
    const chipsOf = (orders: typeof special) => orders.filter(({ from }) => from === area).map(chipOf);
    const commands = commandsAt(scenario, view, area);
    if (commands.length > 0)
      return activationPanel(context, area, commands, chipsOf([...special, ...laying]), chipsOf(rides));
    const hidden = knownAt(view, area).filter((unit) => view.hidden.includes(unit));
    if (hides && hidden.length > 0) return showPanel(context, hidden);
    return hexPanel(context, area, chipsOf([...special, ...laying, ...rides]));
  }

  const leads = leadsOf(scenario, view);
  const unled = readyUnits(scenario, view).filter((unit) => !leads.some(({ units }) => units.includes(unit)));
  const rare = [...rides, ...laying];
  const scoring = scoringMarks(context);
  const hiding = hidingMarks(context);
  const movers = [
    ...leads.map(({ leader, units }) => ({
      label: `${names.leader(leader)} leads`,
      count: units.length,
      select: { area: leaderHex(view, leader), leader },
    })),
    ...unled.map((unit) => ({
      label: `${names.unit(unit)} alone`,
      select: { area: hexOf(view, unit), leader: null, picked: [unit] },
    })),
  ];
  const passes = passButtons(context);
  // The only button under the thumb is never the one that ends the day.
  const [answer] = passes.length < 2 ? movers : [];
  const others = movers.filter((each) => each !== answer);
  return sheetPanel(context, {
    // With a place named, the map draws back to show the whole front.
    scene: { marks: hiding.length > 0 ? hiding : scoring, named: frontOf(context).slice(0, 1) },
    legend:
      hiding.length > 0
        ? 'Dotted: he may be hiding here'
        : scoring.length > 0 && 'Outlined: your infantry scores',
    title: solo ? 'Your initiative' : `${SIDE[view.active]} initiative`,
    aside: passes.length === 0 ? 'This order is set' : 'Tap a unit',
    news: more ? [] : context.latest,
    hint: view.initiative.count === 1 && !more && scenario.campaign.sides[view.active].aim,
    chips: more
      ? [{ label: 'Fewer', select: {} }, ...rare.map(chipOf)]
      : [
          hides && { label: SHOW, select: { order: SHOW } },
          ...others.filter(({ select }) => select.leader !== null),
          ...special.map(chipOf),
          ...others.filter(({ select }) => select.leader === null),
          rare.length > 0 && { label: 'More orders', select: { more: true } },
        ],
    strip: !more,
    chipsLabel: 'Who can act',
    more: recent,
    undo: 'icon',
    buttons: passes,
    answer: answer && { ...answer, label: `${answer.label}…` },
  });
}
