import { example } from './example';
import { march } from './orders';
import type { Sketch } from './sketch';

/** Union blocks march from the camp into the town, and the battle is ready to open. */
export function assault(attackers: string, defenders: string, sketch: Sketch = {}) {
  const names = attackers.split(', ').map((block) => block.split(' ')[0]);
  return example({
    roads: 'camp-town-rear',
    ...sketch,
    union: { camp: attackers, ...sketch.union },
    confederate: { town: defenders, ...sketch.confederate },
  })
    .play(march(names.join(' '), 'town'))
    .pass();
}
