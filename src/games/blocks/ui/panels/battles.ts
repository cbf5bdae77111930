// The questions of a battle that are answered on the map: the reaction, which battle is next, and the retreat.
import { Swords } from 'lucide-preact';
import { at, unique } from '../../../../engine/lists';
import { enemyOf, type Side } from '../../../../engine/side';
import { reactingLeader } from '../../rules/reaction';
import { contestedAreas } from '../../rules/state';
import { ownBlock } from '../../rules/view';
import { count, listOf, NATION, SIDE } from '../../../../ui/common/words';
import { chosenSite, type Panel, sitePanel } from '../../../../ui/kit/panel-builders';
import { offered, type PanelProps } from '../panel-props';
import { trayOf } from '../Tray';
import { leadChip } from './stack-actions';

export function reactionPanel(context: PanelProps): Panel {
  const { scenario, names, view, choices, selection, select } = context;
  const side = enemyOf(view.active);
  const leader = reactingLeader(scenario, view.leaders, side);
  const able = unique(offered(choices, 'react').map(({ block }) => block));
  const block = selection.blocks?.[0] ?? (able.length === 1 ? able[0] : undefined);
  const sites = offered(choices, 'react').filter((reaction) => reaction.block === block);
  const chosen = chosenSite(sites, selection) ?? sites[0];
  const areaOf = (id: number) => ownBlock(view, id)?.area ?? 0;
  const attacked = contestedAreas(view.stacks);
  const attacks = attacked.map(
    (area) => `${names.area(area)} by ${count(view.stacks[view.active][area] ?? 0, 'block')}`,
  );
  const roll = leader && leader.reaction < 6 ? `, if he rolls ${leader.reaction} or less` : '';
  const help =
    able.length > 0
      ? `He may send in one nearby infantry block${roll}.`
      : 'He has no infantry near enough to send. You are asked anyway, so that the enemy cannot tell.';
  return sitePanel(context, {
    sites,
    chosen,
    markKind: 'attack',
    markLabel: 'may be reinforced',
    listed: sites.length > 1,
    keep: { blocks: selection.blocks },
    elsewhere: (area) => {
      const here = able.find((id) => areaOf(id) === area);
      return here === undefined ? { area } : { blocks: [here] };
    },
    scene: {
      focus: [...attacked, ...able.map(areaOf)],
      centred: true,
      named: attacked,
      arrows: chosen ? [{ path: [areaOf(chosen.block), chosen.area], tone: side }] : [],
    },
    tray: trayOf(context, able, {
      chosen: block === undefined ? [] : [block],
      caption: (id) => names.area(areaOf(id)),
      onTap: (id) => select(id === block ? {} : { blocks: [id] }),
    }),
    title: `${leader?.name ?? 'The commander'}’s reaction`,
    hint: `Attacked: ${listOf(attacks)}. ${help}`,
    chips: offered(choices, 'lead').map(
      (lead) => block !== undefined && areaOf(lead.block) === areaOf(block) && leadChip(context, lead),
    ),
    buttons: [
      { label: 'No reaction', tone: able.length > 0 ? 'plain' : 'primary', act: { type: 'no-reaction' } },
    ],
    answer: chosen && { label: `To ${names.area(chosen.area)}`, tone: 'attack', act: chosen },
    unanswered: able.length > 0 && {
      label: 'Pick a block',
      tone: 'attack',
      refusal: 'Choose a block, and the battle that it is to join.',
    },
  });
}

export function nextBattlePanel(context: PanelProps, fightToTheEnd: () => void): Panel {
  const { names, view, choices, selection, act } = context;
  const sites = offered(choices, 'fight');
  const chosen = chosenSite(sites, selection) ?? at(sites, 0);
  const blocksOf = (side: Side) => count(view.stacks[side][chosen.area] ?? 0, `${SIDE[side]} block`);
  const fightItOut = () => {
    fightToTheEnd();
    act(chosen);
  };
  return sitePanel(context, {
    sites,
    chosen,
    markKind: 'attack',
    markLabel: 'a battle',
    listed: sites.length > 1,
    scene: { focus: [chosen.area], named: sites.map(({ area }) => area) },
    title: `Battle of ${names.area(chosen.area)}`,
    news: context.latest,
    hint: [
      `${blocksOf(view.active)} against ${blocksOf(enemyOf(view.active))}.`,
      !context.solo && ' Lay the device where you both can see it.',
      sites.length > 1 && ` The ${NATION[view.active]} picks which battle comes first.`,
    ],
    buttons: [{ label: 'Fight it out', onClick: fightItOut }],
    answer: { label: 'Round one', tone: 'attack', icon: Swords, act: chosen },
  });
}

export function retreatPanel(context: PanelProps, showBoard: () => void): Panel {
  const { names, view, choices, selection } = context;
  const sites = offered(choices, 'retreat');
  const areas = sites.map(({ area }) => area);
  const chosen = chosenSite(sites, selection);
  const from = view.battle ? [view.battle.area] : [];
  const side = enemyOf(view.active);
  return sitePanel(context, {
    sites,
    chosen,
    markLabel: 'may retreat here',
    elsewhere: () => ({}),
    scene: {
      focus: [...from, ...areas],
      named: areas,
      arrows: chosen ? [{ path: [...from, chosen.area], tone: side }] : [],
    },
    title: `The ${NATION[side]} retreats`,
    aside: 'Tap a marked area',
    buttons: [{ label: 'Battle board', onClick: showBoard }],
    answer: chosen && { label: `To ${names.area(chosen.area)}`, act: chosen },
    unanswered: { label: 'Choose where', refusal: 'Tap a marked area, or its name.' },
  });
}
