import type { Guide } from '../../../ui/kit/guide';
import type { MarchTypes } from '../rules';

export function guide(): Guide<MarchTypes> {
  throw new Error('This game has no lesson.');
}
