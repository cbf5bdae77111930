// What a stack can do besides moving. A raid and an expedition cannot be taken back, so they are explained first.
import { Binoculars, Flame, Shovel, Star } from 'lucide-preact';
import type { AreaId } from '../../../../engine/map';
import type { ActionOf } from '../../rules/actions';
import { raidObjection, raidStakes, raidWarning } from '../../rules/raid-words';
import { ownBlocksAt, probesBy } from '../../rules/offers';
import { ENTRENCH_CAP } from '../../rules/orders';
import { RAID_CAP } from '../../rules/raids';
import type { BlockId } from '../../rules/scenario';
import { type Expedition, expeditionWords } from '../../rules/special/expedition';
import { type ControlOf, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import { offered, type PanelProps } from '../panel-props';
import { probeChanceWords } from '../probe-words';
import { trayOf } from '../Tray';

type Controls = ControlOf<PanelProps>[];

const stackIn = ({ view }: PanelProps, area: AreaId) => ownBlocksAt(view, area).map(({ id }) => id);

export const leadChip = ({ names }: PanelProps, lead: ActionOf<'lead'>) => ({
  label: `${names.leader(lead.leader)} to ${names.block(lead.block)}`,
  icon: Star,
  act: lead,
});

export const probeChip = (context: PanelProps, probe: ActionOf<'probe'>) => ({
  label: `Probe ${context.names.area(probe.area)}`,
  count: probeChanceWords(context, probe),
  icon: Binoculars,
  act: probe,
});

/** No chip spends CAP without asking. */
export function stackActions(context: PanelProps, area: AreaId, picked: readonly BlockId[]) {
  const { scenario, view, choices } = context;
  const stack = stackIn(context, area);
  // With nothing picked the whole stack is meant, which is how a lone garrison digs in.
  const meant = picked.length > 0 ? picked : stack;
  /** Those of the picked blocks, or failing that of any in the stack. */
  const nearest = <Order,>(ordersOf: (blocks: readonly BlockId[]) => Order[]) =>
    [meant, stack].map(ordersOf).find((orders) => orders.length > 0) ?? [];
  const probes = nearest((ids) =>
    probesBy(
      scenario,
      view,
      view.own.filter(({ id }) => ids.includes(id)),
    ),
  );
  const riders = nearest((ids) => (scenario.expedition ? offered(choices, 'expedition', ids) : [])).map(
    ({ block }) => block,
  );
  const raid = offered(choices, 'raid', meant).at(-1);
  const objection = raidObjection(scenario, view.turn);
  const leads = offered(choices, 'lead', meant);
  // Too many to list: the player must first pick the block that a leader is to join.
  const manyLeads = meant.length > 1 && leads.length > 2;
  const chips: Controls = [
    riders.length > 0 && {
      label: `To ${scenario.expedition?.title}`,
      icon: Flame,
      select: { area, blocks: riders, confirming: 'expedition' },
    },
    ...probes.map((probe) => probeChip(context, probe)),
    raid && {
      label: 'Raid',
      icon: Flame,
      select: objection
        ? { area, blocks: picked, objection }
        : { area, blocks: [raid.block], confirming: 'raid' },
    },
    ...leads.map((lead) => !manyLeads && leadChip(context, lead)),
  ];

  const digs = offered(choices, 'entrench', meant);
  const cost = digs.length * ENTRENCH_CAP;
  const buttons: Controls = [
    digs.length > 0 && {
      label: 'Entrench',
      icon: Shovel,
      note: `${cost} CAP`,
      refusal:
        cost > (view.command?.cap ?? 0) && `Each block costs ${ENTRENCH_CAP} CAP to entrench. Pick fewer.`,
      act: digs,
    },
  ];
  return { chips, buttons, manyLeads };
}

export function raidPanel(context: PanelProps, area: AreaId, block: BlockId): Panel {
  const { scenario, names, view, choices, select } = context;
  const able = offered(choices, 'raid', stackIn(context, area)).map((raid) => raid.block);
  return sheetPanel(context, {
    spending: RAID_CAP,
    rule: 'blocks#cavalry',
    scene: { named: [area] },
    tray: trayOf(context, able, {
      chosen: [block],
      onTap: (id) => select({ area, blocks: [id], confirming: 'raid' }),
    }),
    title: `Raid with ${names.block(block)}`,
    aside: <b>{RAID_CAP} CAP</b>,
    hint: [
      `The block leaves the map for 2 to 7 turns. ${raidStakes(scenario, block)} `,
      <b class="attack-ink">{raidWarning(scenario, view.turn)}</b>,
    ],
    buttons: [{ label: 'Cancel', select: { area } }],
    answer: { label: 'Ride out', tone: 'attack', icon: Flame, act: { type: 'raid', block } },
  });
}

export function expeditionPanel(
  context: PanelProps,
  rule: Expedition,
  area: AreaId,
  picked: BlockId[],
): Panel {
  const orders = offered(context.choices, 'expedition', picked);
  const riders = orders.map(({ block }) => block);
  return sheetPanel(context, {
    rule: 'blocks#special-rules',
    scene: { named: [area] },
    tray: trayOf(context, riders),
    title: `To ${rule.title}?`,
    hint: expeditionWords(context.scenario, rule),
    buttons: [{ label: 'Cancel', select: { area } }],
    answer: { label: 'Ride out', tone: 'attack', act: orders },
  });
}
