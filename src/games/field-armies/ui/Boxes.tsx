import { WideOnly } from '../../../ui/kit/WideOnly';
import { fieldedBy } from '../rules/battle';
import { type Secrets, sleighsOf } from '../rules/state';
import { SIDES } from '../../../engine/side';
import { SIDE } from '../../../ui/common/words';
import { ArmyHeading, ArmyInside, strengthOf } from './ArmyBox';
import { Commander } from './Commander';
import { Counters } from './Counter';
import type { PanelProps } from './panel-props';
import { EventCard } from './EventCard';

/** All of one player's secrets. */
export function Boxes({ context, own }: { context: PanelProps; own: Secrets }) {
  const { scenario, board, view } = context;
  const side = SIDES.find((each) => each === view.viewer) ?? board.active;
  const waiting = [...own.waiting.commanders, ...own.returning.map(({ commander }) => commander)];
  // Those that can still move come first.
  const armies = sleighsOf(board, side).toSorted((a, b) => Math.sign(b.markers) - Math.sign(a.markers));
  const units = armies.flatMap(({ id }) => [...(own.boxes[id]?.units ?? []), ...fieldedBy(board, id)]);
  return (
    <div class="boxes">
      <p class="note">In all: {strengthOf(units)}. A full unit counts 2, and a weakened one 1.</p>
      {armies.map((sleigh) => (
        <section key={sleigh.id}>
          <ArmyHeading context={context} sleigh={sleigh} />
          <ArmyInside context={context} sleigh={sleigh} />
        </section>
      ))}
      {own.waiting.units.length + waiting.length > 0 && (
        <section>
          <h3>Waiting for a place</h3>
          <Counters side={side} units={own.waiting.units} />
          <div class="commanders">
            {waiting.map((id) => (
              <Commander key={id} context={context} id={id} />
            ))}
          </div>
        </section>
      )}
      <section>
        <h3>{context.finalViews ? `The ${SIDE[side]} hand` : 'In your hand'}</h3>
        <div class="event-cards">
          {own.hand.map((card) => (
            <EventCard key={card} scenario={scenario} card={card} />
          ))}
        </div>
      </section>
    </div>
  );
}

/** Beside the map of a tablet there is room to keep them in sight. */
export function BoxesAside({ context, own }: { context: PanelProps; own: Secrets }) {
  return (
    <WideOnly kind="aside">
      <Boxes context={context} own={own} />
    </WideOnly>
  );
}
