import type { AreaId } from '../../../../engine/map';
import { moversAt, probesBy, waitingIn } from '../../rules/offers';
import { contestedAreas } from '../../rules/state';
import { dueOn } from '../../rules/words';
import { count } from '../../../../ui/common/words';
import { EventList, latestTurnFirst } from '../../../../ui/kit/EventList';
import { WideOnly } from '../../../../ui/kit/WideOnly';
import { nextLegs } from '../../../../ui/kit/next-legs';
import { UNTOUCHED, withMovesOf } from '../../../../ui/kit/next-pieces';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { endOrdersButton, endOrdersPanel } from './end-orders';
import { marchesOf } from './long-march';
import { callButton, callPanel, pontoonChip, pontoonPanel, rushChip, rushPanel } from './special-orders';
import { stackPanel } from './stack';
import { probeChip } from './stack-actions';

/** The stack whose moves are marked unasked: the only one that can move, or the rest of the one that just did. */
export function nextStack({ view, log, choices, selection }: PanelProps): AreaId | undefined {
  if (selection !== UNTOUCHED || choices.length === 0 || view.step !== 'orders') return undefined;
  const waiting = waitingIn(view);
  if (waiting.length === 1) return waiting[0];
  const last = log.findLast(({ type }) => type === 'moved' || type === 'cap-rolled');
  return waiting.find((area) => last?.type === 'moved' && last.path[0] === area);
}

export function ordersPanel(context: PanelProps): Panel {
  const { scenario, names, view, latest, recent } = context;
  const { area, confirming } = context.selection;
  if (area !== undefined && view.stacks[view.active][area]) return stackPanel(context, area);
  if (confirming === 'call') return callPanel(context);
  if (confirming === 'bridge') return pontoonPanel(context);
  if (confirming === 'rush' && scenario.approachMarch) return rushPanel(context, scenario.approachMarch);
  if (confirming === 'end-orders') return endOrdersPanel(context);

  const battles = contestedAreas(view.stacks).length;
  const waiting = waitingIn(view);
  const quiet = latest.length === 0;
  // Blocks that have been paid for and are still on their way.
  const awaited = view.own.filter(({ status, returns }) => status === 'due' && returns > view.turn);
  const next = nextStack(context);
  const legs = nextLegs(context, marchesOf(context));
  const panel = sheetPanel(context, {
    scene: { arrows: legs.arrows },
    title: 'Your orders',
    aside: view.command?.pairOpen
      ? 'One more block can march free, a link short'
      : battles > 0
        ? `End orders to fight ${count(battles, 'battle')}`
        : next !== undefined
          ? 'Tap a stack, or a marked area'
          : waiting.length > 0
            ? 'Tap a stack, or hold and drag it'
            : 'Nothing more can move',
    news: latest,
    hint: quiet && 'Orders cost CAP, your command points. A step to the next area is free.',
    footer: legs.footer,
    notes: [
      ...awaited.map(({ id, returns }) => quiet && `${names.block(id)}: due ${dueOn(scenario, returns)}.`),
      view.turn === 1 && !view.own.some(({ ordered }) => ordered) && scenario.campaign.sides[view.active].aim,
    ],
    chips: [
      ...legs.chips,
      pontoonChip(context),
      rushChip(context),
      ...waiting.map((area) => ({
        label: names.area(area),
        // A bare figure would read as strength.
        count: `×${moversAt(view, area).length}`,
        select: { area },
      })),
      ...probesBy(scenario, view, view.own).map((probe) => probeChip(context, probe)),
    ],
    strip: true,
    chipsLabel: 'Stacks that can still move',
    more: (
      <WideOnly kind="soft">
        <EventList lines={latestTurnFirst(recent)} />
      </WideOnly>
    ),
    undo: 'always',
    buttons: [callButton(context)],
    answer: endOrdersButton(context),
  });
  return next === undefined ? panel : withMovesOf(context, panel, waiting, () => stackPanel(context, next));
}
