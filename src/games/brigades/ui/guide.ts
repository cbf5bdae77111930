import type { Guide } from '../../../ui/kit/guide';
import type { BrigadeTypes } from '../rules';

export function guide(): Guide<BrigadeTypes> {
  throw new Error('The guided game is not written yet.');
}
