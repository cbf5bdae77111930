import { unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { ActionOf } from '../rules/actions';
import { probesBy } from '../rules/offers';
import { probeChance } from '../rules/probe-chance';
import type { PanelProps } from './panel-props';

type Context = Pick<PanelProps, 'scenario' | 'view' | 'log'>;

/** "50%", or "17–50%" where it turns on a screen that may not be there. */
export function probeChanceWords({ scenario, view, log }: Context, probe: ActionOf<'probe'>): string {
  return `${unique(probeChance(scenario, view, log, probe).map((chance) => Math.round(100 * chance))).join('–')}%`;
}

/** The best probe that some of the viewer's blocks could make of an area now. */
export function probeOutlook(context: Context, area: AreaId, blocks = context.view.own) {
  const { scenario, view } = context;
  const probe = probesBy(scenario, view, blocks).find((each) => each.area === area);
  const aim = scenario.grades ? 'of a true report' : 'of finding a block';
  return probe && { block: probe.block, chance: probeChanceWords(context, probe), aim };
}
