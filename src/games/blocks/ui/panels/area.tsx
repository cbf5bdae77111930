import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { SIDES } from '../../../../engine/side';
import { specialNotesOn } from '../../rules/area-notes';
import { objectiveAt } from '../../rules/scenario';
import { count, SIDE } from '../../../../ui/common/words';
import { areaFactsPanel, type Panel } from '../../../../ui/kit/panel-builders';
import { worthOf } from '../Briefing';
import { lastSeenLines } from '../last-seen';
import { reachAt } from '../risks';
import { statesOf } from '../tokens';
import { Tray } from '../Tray';
import { type PanelProps, tokensAt } from '../panel-props';

export function factsOf({ scenario, view }: PanelProps, area: AreaId) {
  const { port, fortress } = at(scenario.map.areas, area);
  const objective = objectiveAt(scenario, area);
  const holder = at(view.control, area);
  return [
    fortress > 0 && `a fortress for ${count(fortress, 'block')}`,
    port && 'a port',
    scenario.sources[holder].includes(area) && `a source of ${SIDE[holder]} supply`,
    objective && `a ${SIDE[objective.side]} objective (${worthOf(objective)})`,
  ];
}

export function areaPanel(context: PanelProps, area: AreaId): Panel {
  const { scenario, view } = context;
  const tokens = tokensAt(context, area);
  return areaFactsPanel(context, {
    area,
    holder: at(view.control, area),
    tray: SIDES.map((side) => {
      const stack = tokens.filter((token) => token.side === side);
      return stack.length > 0 && <Tray key={side} tokens={stack} />;
    }),
    facts: factsOf(context, area),
    reach: reachAt(scenario, view, area, context.log),
    details: [
      ...tokens.map((token) => {
        const states = statesOf(token).join(', ');
        return states && `${token.face?.name ?? 'A hidden block'}: ${states}.`;
      }),
      ...lastSeenLines(context, area),
      ...specialNotesOn(scenario, view, area),
    ],
  });
}
