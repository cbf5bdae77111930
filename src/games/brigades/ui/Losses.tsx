import { at } from '../../../engine/lists';
import { type Field, hasHeavyCasualties } from '../rules/field';

/** A command's losses against its threshold. */
export function Losses({ field, command }: { field: Field; command: number }) {
  const { name, side, threshold } = at(field.scenario.commands, command);
  const lost = at(field.commandsLost, command);
  const isHeavy = hasHeavyCasualties(field, command);
  return (
    <p class={`command-losses ${isHeavy ? 'attack' : side}-ink`}>
      <span>{`${name}: ${lost} lost${isHeavy ? ', heavy: attacks stop' : `, heavy at ${threshold}`}`}</span>
      <span class="odds-bar" aria-hidden>
        <b style={{ width: `${(100 * lost) / threshold}%` }} />
      </span>
    </p>
  );
}
