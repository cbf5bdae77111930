import type { DepartmentTypes } from '../rules';
import type { Action } from '../rules/actions';
import type { PanelProps } from '../../../ui/kit/panel-props';
import type { PlanSummary } from '../../../ui/kit/proposal';

type Context = Pick<PanelProps<DepartmentTypes>, 'scenario' | 'view'>;

export function planSummary(_: Context, plan: readonly Action[]): PlanSummary {
  return { reasons: [], gist: null, drawn: [], ordered: plan.length > 1 };
}
