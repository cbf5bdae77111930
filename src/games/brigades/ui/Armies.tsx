import { at, groupBy } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import { capitalised, count, SIDE } from '../../../ui/common/words';
import { factsLine } from '../../../ui/kit/panel-builders';
import { Section } from '../../../ui/kit/Section';
import type { UnitEntry } from '../rules/scenario';
import { Losses } from './Losses';
import { stateWords } from './names';
import type { PanelProps } from './panel-props';
import { arrivalWords, orderWords, troopsOf } from './troops';

/** The order of battle as it now stands, command by command. */
export function Armies({ context: { field, scenario, view, names } }: { context: PanelProps }) {
  function lineOf({ id }: UnitEntry) {
    const unit = at(view.units, id);
    const place = unit.area === null ? arrivalWords(field, unit) : names.area(unit.area);
    return factsLine([`${capitalised(names.unit(id))}: ${stateWords(scenario, unit)}`, place]);
  }
  function group(title: string, order: string, belongs: (entry: UnitEntry) => boolean) {
    const alike = [...groupBy(scenario.units.filter(belongs), lineOf)];
    if (alike.length === 0) return null;
    return (
      <div key={title} class="army-group">
        <b>{title}</b> {order}
        <ul class="note">
          {alike.map(([line, { length }]) => (
            <li key={line}>{length > 1 ? `${line} ×${length}` : line}</li>
          ))}
        </ul>
      </div>
    );
  }
  const commandOf = (command: number) => (
    <div key={command} class="command">
      <Losses field={field} command={command} />
      {scenario.divisions
        .filter((division) => division.command === command)
        .map(({ id, name }) =>
          group(
            `${name}’s division`,
            orderWords(field, troopsOf(field, { division: id })),
            ({ division }) => division === id,
          ),
        )}
      {group('Other guns', '', (entry) => entry.division === null && entry.command === command)}
    </div>
  );
  return [view.side, enemyOf(view.side)].map((side) => (
    <Section key={side} side={side} title={`${SIDE[side]} army: ${count(field.lost[side], 'stand')} lost`}>
      {scenario.commands.map((each, command) => each.side === side && commandOf(command))}
      {group('Reserve guns', '', (entry) => entry.side === side && entry.command === null)}
    </Section>
  ));
}
