// The panel of a half turn while nothing is picked.
import type { ComponentChildren } from 'preact';
import { count, SIDE } from '../../../../ui/common/words';
import { factsLine, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { allTroops, divisionFacts, orderWords } from '../troops';

export const END = { label: 'End turn', act: { type: 'end', orders: [], playOn: false } } as const;

function Divisions({ context: { field, select } }: { context: PanelProps }) {
  const rows = allTroops(field)
    .map((troops) => ({ troops, ...divisionFacts(field, troops) }))
    .filter(({ troops, stands }) => stands > 0 || 'unit' in troops.who);
  const isOff = ({ troops }: (typeof rows)[number]) =>
    Number(troops.units.every(({ area }) => area === null));
  return (
    <div class="chips strip divisions" role="group" aria-label="Your divisions">
      {rows
        .sort((a, b) => isOff(a) - isOff(b))
        .map(({ troops, stands, troubles, arrivals }) => (
          <button key={JSON.stringify(troops.who)} type="button" onClick={() => select({ who: troops.who })}>
            <b>{troops.name}</b>{' '}
            <span class={troops.order.type === 'attack' ? 'attack-ink' : undefined}>
              {orderWords(field, troops)}
            </span>{' '}
            <small>{factsLine([stands > 0 && count(stands, 'stand'), ...troubles, ...arrivals])}</small>
          </button>
        ))}
    </div>
  );
}

export function turnPanel(context: PanelProps, report: ComponentChildren, scene: Panel['scene']): Panel {
  return sheetPanel(context, {
    scene,
    title: `${SIDE[context.view.side]} orders`,
    aside: 'Tap a division, then an area',
    pieces: <Divisions context={context} />,
    more: report,
    undo: 'icon',
    buttons: [{ label: 'Play on', note: 'same orders', act: { ...END.act, playOn: true } }],
    answer: END,
  });
}
