// The panel of a half turn while nothing is picked.
import type { ComponentChildren } from 'preact';
import { enemyOf } from '../../../../engine/side';
import { count, NATION, SIDE } from '../../../../ui/common/words';
import { factsLine, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { allTroops, divisionFacts, orderWords } from '../troops';
import { hindranceOf } from '../warnings';

export const END = { label: 'End turn', act: { type: 'end', orders: [], playOn: false } } as const;

function Divisions({ context: { field, select } }: { context: PanelProps }) {
  const rows = allTroops(field)
    .map((troops) => ({ troops, ...divisionFacts(field, troops), hindrance: hindranceOf(field, troops) }))
    .filter(({ troops, stands }) => stands > 0 || 'unit' in troops.who);
  const isOff = ({ troops }: (typeof rows)[number]) =>
    Number(troops.units.every(({ area }) => area === null));
  return (
    <div class="chips strip divisions" role="group" aria-label="Your divisions">
      {rows
        .sort((a, b) => isOff(a) - isOff(b))
        .map(({ troops, stands, troubles, arrivals, hindrance }) => (
          <button key={JSON.stringify(troops.who)} type="button" onClick={() => select({ who: troops.who })}>
            <b>{troops.name}</b>{' '}
            <span class={troops.order.type === 'attack' ? 'attack-ink' : undefined}>
              {orderWords(field, troops)}
            </span>{' '}
            <small>
              {hindrance && <b class="attack-ink">{`${hindrance} · `}</b>}
              {factsLine([stands > 0 && count(stands, 'stand'), ...troubles, ...arrivals])}
            </small>
          </button>
        ))}
    </div>
  );
}

export function turnPanel(context: PanelProps, report: ComponentChildren, scene: Panel['scene']): Panel {
  if (context.selection.playingOn)
    return sheetPanel(context, {
      title: 'Play on?',
      hint: 'Your orders are repeated, turn after turn, until there is a charge, troops arrive or an area is lost. You cannot stop it sooner. If none of that happens, the battle runs to its end.',
      buttons: [{ label: 'Cancel', select: {} }],
      answer: { label: 'Play on', act: { ...END.act, playOn: true } },
    });
  const enemy = enemyOf(context.view.side);
  return sheetPanel(context, {
    scene,
    title: `${SIDE[context.view.side]} orders`,
    aside: !report && 'Tap a division, then an area',
    pieces: <Divisions context={context} />,
    hint: context.view.playsOn[enemy] && `The ${NATION[enemy]} is playing on, so its half follows at once.`,
    more: report,
    undo: 'icon',
    buttons: [{ label: 'Play\u00a0on…', select: { playingOn: true } }],
    answer: END,
  });
}
