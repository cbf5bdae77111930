// The panel of a turn while nothing is picked: the sheet or the last order, and the seal.
import { capitalised, listOf } from '../../../../ui/common/words';
import { type Panel, type PanelSpec, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { Action } from '../../rules/actions';
import { strandedIn } from '../../rules/ways';
import { writingSpec } from '../Dispatches';
import { forceName } from '../names';
import { type PanelProps, pieceWith, type Selection } from '../panel-props';
import { idleIn } from '../scene';
import { sealOf } from '../sealing';
import { pickedIn, piecePanel } from './force';
import { orderSpec } from './order';

function idleWords({ view }: PanelProps): string | undefined {
  const idle = idleIn(view);
  if (idle.length === 0) return undefined;
  return `${idle.length > 2 ? `${idle.length} forces` : listOf(idle.map(forceName))} idle`;
}

export function turnPanel(context: PanelProps, report: PanelSpec<Action, Selection>): Panel {
  const { selection, openPage } = context;
  if (selection.writing) return sheetPanel(context, writingSpec(context, selection.writing));
  const ordered = pieceWith(context, selection.ordered);
  const [stranded] = strandedIn(context.view);
  const landing = stranded && (
    <p class="attack-ink" role="status">
      {`${capitalised(forceName(stranded))} will land in neutral Kentucky, unless ordered on by river.`}
    </p>
  );
  const spec = ordered ? orderSpec(context, ordered) : report;
  const panel = sheetPanel(context, {
    ...spec,
    ...(landing && { chipsAtFoot: false, footer: landing }),
    undo: 'icon',
    buttons: [
      ordered
        ? { label: 'Close', select: {} }
        : { label: 'Carry\u00a0on…', onClick: () => openPage('Carry on') },
    ],
    answer: { label: 'Seal', note: idleWords(context), act: sealOf(context) },
  });
  return {
    ...panel,
    panelAt(area) {
      const held = { ...context, selection: { area } };
      const piece = pickedIn(held);
      return piece ? piecePanel(held, piece) : panel;
    },
  };
}
