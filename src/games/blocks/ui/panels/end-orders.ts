import { isCapOfUse } from '../../rules/offers';
import { type ControlOf, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';

/** It asks first if there is CAP left that is worth spending, or none has been spent. */
export function endOrdersButton({ scenario, view }: PanelProps): ControlOf<PanelProps> {
  const untouched = !!view.command?.cap && !view.own.some(({ ordered }) => ordered);
  return untouched || isCapOfUse(scenario, view)
    ? { label: 'End orders', select: { confirming: 'end-orders' } }
    : { label: 'End orders', act: { type: 'end-orders' } };
}

export function endOrdersPanel(context: PanelProps): Panel {
  return sheetPanel(context, {
    title: `End with ${context.view.command?.cap} CAP unspent?`,
    hint: 'Command points cannot be saved for a later turn.',
    buttons: [{ label: 'Keep going', select: {} }],
    answer: { label: 'Yes, end orders', act: { type: 'end-orders' } },
  });
}
