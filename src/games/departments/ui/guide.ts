import type { Guide } from '../../../ui/kit/guide';
import type { DepartmentTypes } from '../rules';

export function guide(): Guide<DepartmentTypes> {
  throw new Error('The guided game is not written.');
}
