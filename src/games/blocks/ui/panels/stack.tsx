import { at, toggled, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { canMove } from '../../rules/marches';
import { marchTo } from '../../rules/long-march';
import { offersFor, ownBlocksAt, waitingIn } from '../../rules/offers';
import { isPlainMove } from '../../rules/prospects';
import { bansOn, banWords } from '../../rules/special/bans';
import { bountiesAt, payOf } from '../../rules/special/bounties';
import { Chip } from '../../../../ui/common/Button';
import { factsLine, movePanel, type Panel } from '../../../../ui/kit/panel-builders';
import { type PanelProps, tokensAt } from '../panel-props';
import { REFUSALS } from '../refusals';
import { facing } from '../scene';
import { Tray } from '../Tray';
import { factsOf } from './area';
import { endOrdersButton } from './end-orders';
import { withFollowers } from './followers';
import { marchesOf, whyNoMarch } from './long-march';
import { planOf, targetOf } from './plan';
import { expeditionPanel, raidPanel, stackActions } from './stack-actions';

/** The blocks picked in an area: until the player says otherwise, all that can still move. */
export function pickedIn({ view, selection }: Pick<PanelProps, 'view' | 'selection'>, area: AreaId) {
  return ownBlocksAt(view, area).filter((block) => selection.blocks?.includes(block.id) ?? canMove(block));
}

/** One of the player's stacks, with where its picked blocks can go and what else they can do. */
export function stackPanel(context: PanelProps, area: AreaId): Panel {
  const { scenario, names, view, latest, select } = context;
  const { confirming, target, objection } = context.selection;
  const picked = pickedIn(context, area);
  const blocks = picked.map(({ id }) => id);
  if (confirming === 'raid') return raidPanel(context, area, at(blocks, 0));
  if (confirming === 'expedition' && scenario.expedition)
    return expeditionPanel(context, scenario.expedition, area, blocks);

  const movers = picked.filter(canMove);
  const offers = offersFor(scenario, view, movers);
  const tokens = tokensAt(context, area).filter(({ side }) => side === view.active);
  const toggle = (id: number) => select({ area, blocks: toggled(blocks, id), target });
  const tray = <Tray tokens={tokens} chosen={blocks} onTap={toggle} />;
  const marchesOn = picked.some(({ onward }) => onward > 0);

  const hint = () => {
    const here = ownBlocksAt(view, area);
    if (offers.length > 0)
      return marchesOn
        ? 'They may finish their march for nothing: tap a marked area.'
        : 'Tap a marked area, or further for a long march.';
    if (movers.length > 0) return REFUSALS['too-little-cap'];
    if (picked.length === 0 && here.some(canMove)) return 'Tap the blocks that you want to order.';
    const stuck = picked.length > 0 ? picked : here;
    return REFUSALS[stuck.some(({ ordered }) => ordered) ? 'already-ordered' : 'garrison-stays'];
  };
  const notes = (manyLeads: boolean) => {
    const bans = unique(movers.flatMap(({ id }) => bansOn(scenario, view, id)));
    const earnings = bountiesAt(scenario, area).filter(({ side, once }) => side === view.active && !once);
    const rations = tokens.flatMap(({ face, rations }) =>
      face && rations !== undefined ? `${face.label} ${rations}` : [],
    );
    return [
      ...earnings.map((bounty) => `${bounty.title}: ${payOf(bounty, view.turn)} for infantry.`),
      rations.length > 0 && `Rations: ${rations.join(', ')}.`,
      latest.length === 0 && manyLeads && 'To move a leader, pick only his new block.',
      ...bans.map((ban) => <span class="attack-ink">{banWords(scenario, ban)}</span>),
    ];
  };

  return movePanel(context, offers, {
    picked: { area, blocks },
    goalOf: ({ to }) => to,
    targets: () => offers.map(targetOf),
    whyNot: (tapped) =>
      movers.length === 0 || view.stacks[view.active][tapped] ? null : whyNoMarch(context, movers, tapped),
    plan(ways) {
      const plan = withFollowers(context, planOf(context, ways, offers), ways, blocks);
      // The target is kept, so the plan comes back with the first block that is picked.
      const pickNone = movers.length > 2 && { label: 'Pick none', select: { area, blocks: [], target } };
      return { ...plan, tray, chips: [...(plan.chips ?? []), pickNone] };
    },
    canBeUndone: (action) => action.type === 'move' && isPlainMove(scenario, view, action),
    waiting: waitingIn(view),
    marches: marchesOf(context),
    marchers: movers.map(({ id }) => id),
    marchTo: (goal) => marchTo(scenario, view, movers, offers, goal),
    turnsLeft: scenario.campaign.turns - view.turn + 1,
    choosing: () => {
      const { chips, buttons, manyLeads } = stackActions(context, area, blocks);
      const end = endOrdersButton(context);
      const pickAll = (
        <Chip onClick={() => select(blocks.length > 0 ? { area, blocks: [] } : { area })}>
          {blocks.length > 0 ? 'Pick none' : 'Pick all'}
        </Chip>
      );
      return {
        scene: { focus: [area, ...facing(scenario.map, view, view.active, area)] },
        tray,
        title: names.area(area),
        aside: tokens.length > 1 ? pickAll : factsLine(factsOf(context, area)),
        ...(!objection && { news: latest, notes: notes(manyLeads) }),
        hint: (latest.length === 0 || marchesOn) && hint(),
        chips,
        strip: true,
        chipsAtFoot: true,
        buttons: [{ label: 'Close', select: {} }, ...buttons, end],
        warnsOf: end.act,
      };
    },
  });
}
