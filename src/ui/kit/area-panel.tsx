import type { AreaId } from '../../engine/map';
import type { Side } from '../../engine/side';
import { capitalised, NATION, oneStop } from '../common/words';
import type { Panel } from './panel';
import { type Maybe, present } from './Controls';
import type { Selection } from './panel-props';
import { type EnemyReach, reachInView, reachMarks, reachWords } from './reach';
import { type PanelContext, type PanelSpec, sheetPanel } from './sheet-panel';

export interface AreaSpec<Action, S> extends Pick<PanelSpec<Action, S>, 'tray' | 'heading' | 'more'> {
  area: AreaId;
  holder: Maybe<Side>;
  /** A few words each: "a port". */
  facts: readonly Maybe<string>[];
  /** A sentence each. */
  details?: readonly Maybe<string>[];
  /** Of the enemy who stands there. */
  reach?: Maybe<EnemyReach>;
}

export const factsLine = (facts: readonly Maybe<string>[]) => capitalised(present(facts).join(' · '));

/** All that the viewer knows of an area where he has nothing to order. */
export function areaFactsPanel<Action, S extends Selection>(
  context: PanelContext<Action, S>,
  { area, holder, facts, details, more, reach, ...pieces }: NoInfer<AreaSpec<Action, S>>,
): Panel {
  const { names, selection } = context;
  const { named, focus } = reach ? reachInView(reach) : { named: [], focus: [] };
  return sheetPanel(context, {
    ...pieces,
    scene: { named: [area, ...named], focus: [area, ...focus], ...(reach && { marks: reachMarks(reach) }) },
    footer: reach && (
      <p class="risks" role="status">
        {oneStop(reachWords(reach, names.area))} <span class="soft">{reach.caveat}</span>
      </p>
    ),
    title: names.area(area),
    aside: holder ? `Held by the ${NATION[holder]}` : 'Neutral',
    objection: selection.objection,
    more: (
      <>
        <p>{factsLine(facts)}</p>
        {details && (
          <ul class="note">
            {present(details).map((detail) => (
              <li>{detail}</li>
            ))}
          </ul>
        )}
        {more}
      </>
    ),
    buttons: [{ label: 'Close', select: { ...selection, area: undefined, objection: undefined } }],
  });
}
