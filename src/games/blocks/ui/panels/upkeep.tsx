// The questions before a side's orders: steps gained and lost, drafts, and blocks that come onto the map.
import { at, unique } from '../../../../engine/lists';
import { MOST_SP } from '../../rules/campaign';
import { raidStakes } from '../../rules/raid-words';
import { reinforcementDue } from '../../rules/special/reinforcements';
import { ownBlock } from '../../rules/view';
import { chosenSite, type Panel, pickPanel, sheetPanel, sitePanel } from '../../../../ui/kit/panel-builders';
import { BlockPicture } from '../BlockArt';
import { offered, type PanelProps } from '../panel-props';
import { tokenOf } from '../tokens';
import { Tray, trayOf } from '../Tray';

export function replacementsPanel(context: PanelProps): Panel {
  const { scenario, names, view } = context;
  const due = view.step === 'reinforcements' ? reinforcementDue(scenario, view) : null;
  const rule = due && at(scenario.reinforcements, due.index);
  return pickPanel(context, ({ bounds, picked, give }) => {
    const pool = bounds.pool.map(({ id }) => id);
    const areas = picked.flatMap((id) => ownBlock(view, id)?.area ?? []);
    return {
      scene: { named: areas, focus: areas },
      tray: trayOf(context, pool, { chosen: picked, onTap: give }),
      title: rule?.title ?? 'Replacements',
      aside: <b>{bounds.most} SP</b>,
      hint: rule
        ? `Each tap gives 1 SP to that block of ${names.leader(rule.leader)}’s, up to ${MOST_SP} SP.`
        : 'Tap the infantry that should get them. It must be in supply, and below its starting strength.',
      verb: names.steps(picked, 1),
    };
  });
}

export function goingHomePanel(context: PanelProps): Panel {
  const { scenario, names, view } = context;
  const tally = (due: number, owed: number) =>
    owed === 0 ? `${due} SP` : owed > 0 ? `${owed} SP more to go` : `${-owed} SP too many`;
  return pickPanel(context, ({ bounds: { most }, picked, steppers }) => ({
    title: 'Going home',
    aside: <b>{tally(most, most - picked.length)}</b>,
    hint: `Men who enlisted for three years are leaving. Choose which infantry loses the ${most} SP.`,
    more: steppers((id, taken) => {
      const [block, name] = [ownBlock(view, id), names.block(id)];
      return {
        picture: <BlockPicture token={tokenOf(scenario, id, (block?.sp ?? 0) - taken)} />,
        name,
        note: block && `${block.sp} SP, at ${names.area(block.area)}`,
        take: `Take 1 SP from ${name}`,
        giveBack: `Give 1 SP back to ${name}`,
      };
    }),
    verb: 'Send them home',
    outOfBounds: `Exactly ${most} SP must go.`,
  }));
}

export function draftsPanel(context: PanelProps): Panel {
  const { names, view, choices, latest, selection, select, act } = context;
  const drafts = offered(choices, 'draft');
  const [garrison] = selection.blocks ?? [];
  const areaOf = (id: number) => ownBlock(view, id)?.area ?? 0;
  const aside = <b>{view.command?.drafts} SP left</b>;
  if (garrison === undefined)
    return sheetPanel(context, {
      tray: trayOf(context, unique(drafts.map((draft) => draft.garrison)), {
        caption: (id) => names.area(areaOf(id)),
        onTap: (id) => select({ blocks: [id] }),
      }),
      title: 'Garrison drafts',
      aside,
      news: latest,
      hint:
        !latest.length &&
        'You may move men from your garrisons to your infantry. Tap a garrison to take 1 SP from it.',
      undo: 'always',
      answer: { label: 'On to orders', act: { type: 'end-drafts' } },
    });
  const takers = drafts.map(({ block }) => block);
  return sheetPanel(context, {
    scene: { named: [areaOf(garrison)] },
    tray: trayOf(context, takers, { onTap: (block) => act({ type: 'draft', garrison, block }) }),
    title: `From ${names.area(areaOf(garrison))}`,
    aside,
    hint: `Tap the infantry that gets 1 SP from the ${names.block(garrison)}.`,
    buttons: [{ label: 'Cancel', select: {} }],
  });
}

export function arrivalPanel(context: PanelProps): Panel {
  const { scenario, names, choices, selection } = context;
  const sites = offered(choices, 'arrive');
  const areas = sites.map(({ area }) => area);
  const chosen = chosenSite(sites, selection) ?? at(sites, 0);
  return sitePanel(context, {
    sites,
    chosen,
    markLabel: 'may arrive here',
    elsewhere: (area) => ({ ...selection, area }),
    scene: { focus: areas, named: areas },
    tray: <Tray tokens={[tokenOf(scenario, chosen.block, at(scenario.units, chosen.block).sp)]} />,
    title: `Arrival of ${names.block(chosen.block)}`,
    news: context.latest,
    answer: { label: `Place at ${names.area(chosen.area)}`, act: chosen },
  });
}

export function raidersPanel(context: PanelProps): Panel {
  const { scenario, names, view, choices, selection } = context;
  const { block } = at(offered(choices, 'return'), 0);
  const sites = offered(choices, 'return').filter((action) => action.block === block);
  const chosen = chosenSite(sites, selection);
  return sitePanel(context, {
    sites,
    chosen,
    markLabel: 'may return here',
    listed: false,
    elsewhere: () => ({}),
    tray: <Tray tokens={[tokenOf(scenario, block, ownBlock(view, block)?.sp ?? 0)]} />,
    title: 'Back from the raid',
    news: context.latest,
    hint: `It returns next to your infantry or a garrison. ${raidStakes(scenario, block)}`,
    answer: chosen && { label: `Return at ${names.area(chosen.area)}`, act: chosen },
    unanswered: { label: 'Tap a marked area', refusal: 'Tap a marked area for the raiders to come back to.' },
  });
}
