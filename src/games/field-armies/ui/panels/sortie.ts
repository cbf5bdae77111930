// A cavalry raid or a cruise of the gunboats, on the selected army's marker.
import { lastOf } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import { RAID_RP, RAID_WORDS, raidOutlook, raidSites, whyNoRaid } from '../../rules/special/cavalry-raids';
import { cruisesOf, GUNBOAT_WORDS, STEAM_RP, whyNoCruise } from '../../rules/special/flotillas';
import { ruleOf } from '../../rules/special';
import { letterOf, type Sleigh } from '../../rules/state';
import { chosenSite, type Panel, type Site, sitePanel } from '../../../../ui/kit/panel-builders';
import { type PanelProps, objectionTo } from '../panel-props';
import { arrowOf } from '../scene';

function raid(context: PanelProps, sleigh: Sleigh) {
  const { scenario, board, names, view, selection } = context;
  const sites = raidSites(scenario, board, sleigh).map((area): Site => ({ area, kind: 'attack' }));
  const chosen = chosenSite(sites, selection);
  const points = ruleOf(scenario, 'cavalry-raids')?.points ?? 0;
  const outlook = chosen && raidOutlook(scenario, view, sleigh, chosen.area, points);
  return {
    sites,
    chosen,
    rp: RAID_RP,
    whyNot: (area: AreaId) => whyNoRaid(scenario, board, sleigh, area),
    markLabel: 'raid here',
    rule: 'field-armies#cavalry',
    scene: { focus: chosen ? [sleigh.area, chosen.area] : [sleigh.area] },
    title: chosen ? `Raid ${names.area(chosen.area)}` : 'Raid',
    warning: outlook?.warning,
    notes: [outlook?.prospect ?? RAID_WORDS],
    verb: { label: 'Ride out', tone: 'attack' },
  } as const;
}

function cruise({ scenario, board, names, selection }: PanelProps, { side, area: camp }: Sleigh) {
  const [own, enemy] = [board.flotillas?.[side], board.flotillas?.[enemyOf(side)]];
  const sites = cruisesOf(scenario, board, side).map(
    (path) => ({ path, area: lastOf(path), kind: lastOf(path) === enemy?.area ? 'attack' : 'move' }) as const,
  );
  const chosen = chosenSite(sites, selection);
  return {
    sites,
    chosen,
    rp: STEAM_RP,
    whyNot: (area: AreaId) => whyNoCruise(scenario, board, side, area),
    markLabel: 'steam here',
    rule: 'field-armies#gunboats',
    scene: {
      arrows: chosen ? [arrowOf(chosen.path, 'river', side)] : [],
      focus: chosen?.path ?? [own?.area ?? camp],
    },
    title: chosen ? `Gunboats to ${names.area(chosen.area)}` : 'Gunboats',
    warning:
      chosen?.kind === 'attack' &&
      `A fight: your die plus ${own?.strength} must beat his die plus ${enemy?.strength}. The loser is weaker by 1, and falls back or sinks.`,
    notes: [GUNBOAT_WORDS],
    verb: { label: 'Steam' },
  } as const;
}

export function sortiePanel(context: PanelProps, sleigh: Sleigh, type: 'cavalry-raid' | 'steam'): Panel {
  const { names, selection } = context;
  const { id: army, area: camp } = sleigh;
  const { sites, chosen, rp, whyNot, verb, ...spec } = (type === 'steam' ? cruise : raid)(context, sleigh);
  const act = { type, army, area: (chosen ?? sites[0])?.area ?? camp };
  const objection = objectionTo(context, act);
  const refused = chosen ? undefined : selection.target;
  return sitePanel(context, {
    ...spec,
    sites: objection ? [] : sites,
    chosen,
    listed: false,
    keep: selection,
    elsewhere: (target) => ({ ...selection, target }),
    spending: chosen ? rp : 0,
    aside: `${rp} RP and ${letterOf(army)}’s marker`,
    hint: !chosen && 'Tap a marked area.',
    objection: objection ?? (refused !== undefined && `${names.area(refused)}: ${whyNot(refused)}`),
    warning: !objection && spec.warning,
    buttons: [{ label: 'Back', select: { area: camp } }],
    answer: { ...verb, refusal: objection ?? (!chosen && 'Tap a marked area first.'), act },
  });
}
