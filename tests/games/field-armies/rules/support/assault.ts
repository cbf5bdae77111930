import { example } from './example';
import { march } from './orders';
import type { Sketch } from './sketch';

/** Both sides' fortune dice, when neither has any luck. */
export const NO_LUCK = [3, 3, 3, 3];

/** Army A, with two markers, attacks from the camp into the town, which army E holds unless `defender` is null. */
export function assault(attacker: string, defender: string | null, sketch: Sketch = {}, ...marked: string[]) {
  return example({
    roads: 'base-camp-town-hill-rear',
    ...sketch,
    union: { camp: `A ${attacker}`, ...sketch.union },
    confederate: { ...(defender !== null && { town: `E ${defender}` }), ...sketch.confederate },
  })
    .withMarkers('A', 'A', ...marked)
    .play(march('A', 'town'));
}
