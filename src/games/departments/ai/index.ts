import type { General } from '../../../ai/general';
import type { DepartmentTypes } from '../rules';
import { plainSeal } from '../rules/decision';

export const general: General<DepartmentTypes> = (_, view) => [
  view.battle ? { type: 'delegate' } : plainSeal(view),
];
