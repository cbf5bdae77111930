import { at, groupBy } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import { capitalised, count, SIDE } from '../../../ui/common/words';
import { factsLine } from '../../../ui/kit/panel-builders';
import { type Row, Rows, Section } from '../../../ui/kit/Section';
import type { UnitEntry } from '../rules/scenario';
import { Losses } from './Losses';
import { stateWords } from './names';
import type { PanelProps } from './panel-props';
import { arrivalWords } from './troops';

/** The order of battle as it now stands, command by command. */
export function Armies({ context: { field, scenario, view, names } }: { context: PanelProps }) {
  function lineOf({ id }: UnitEntry) {
    const unit = at(view.units, id);
    const place = unit.area === null ? arrivalWords(field, unit) : names.area(unit.area);
    return factsLine([`${names.unit(id)}: ${stateWords(scenario, unit)}`, place]);
  }
  const linesOf = (belongs: (entry: UnitEntry) => boolean) => {
    const alike = groupBy(scenario.units.filter(belongs), lineOf);
    return [...alike].map(([line, { length }]) => (length > 1 ? `${line} (${length})` : line));
  };
  const gunsRows = (label: string, belongs: (entry: UnitEntry) => boolean): Row[] => {
    const notes = linesOf((entry) => entry.division === null && belongs(entry));
    return notes.length > 0 ? [{ label, value: '', notes }] : [];
  };
  const rowsOf = (command: number): Row[] => [
    ...scenario.divisions
      .filter((division) => division.command === command)
      .map(({ id, name }) => ({
        label: `${name}’s division`,
        value: capitalised(names.order(at(view.divisions, id).order)),
        softValue: true,
        notes: linesOf(({ division }) => division === id),
      })),
    ...gunsRows('Other guns', (entry) => entry.command === command),
  ];
  return [view.side, enemyOf(view.side)].map((side) => (
    <Section key={side} side={side} title={`${SIDE[side]} army: ${count(field.lost[side], 'stand')} lost`}>
      {scenario.commands.map(
        (each, command) =>
          each.side === side && (
            <div key={command} class="command">
              <Losses field={field} command={command} />
              <Rows rows={rowsOf(command)} />
            </div>
          ),
      )}
      <Rows rows={gunsRows('Reserve guns', (entry) => entry.side === side && entry.command === null)} />
    </Section>
  ));
}
