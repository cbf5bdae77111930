import { isCapOfUse } from '../../rules/offers';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';

const END_ORDERS = { type: 'end-orders' } as const;

/** It asks first if there is CAP left that is worth spending, or none has been spent. */
export function endOrdersButton({ scenario, view }: PanelProps) {
  const untouched = !!view.command?.cap && !view.own.some(({ ordered }) => ordered);
  return untouched || isCapOfUse(scenario, view)
    ? ({ label: 'End orders', select: { confirming: 'end-orders' } } as const)
    : { label: 'End orders', act: END_ORDERS };
}

export function endOrdersPanel(context: PanelProps): Panel {
  return sheetPanel(context, {
    title: `End with ${context.view.command?.cap} CAP unspent?`,
    hint: 'Command points cannot be saved for a later turn.',
    buttons: [{ label: 'Keep going', select: {} }],
    answer: { label: 'Yes, end orders', act: END_ORDERS },
  });
}
