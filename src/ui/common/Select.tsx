import './select.css';
import type { ComponentProps } from 'preact';
import { at } from '../../engine/lists';
import type { Options } from './Options';

/** As `Options`, for more than fit side by side. */
export function Select<Value>({
  label,
  options,
  nameOf,
  chosen,
  onChoose,
}: ComponentProps<typeof Options<Value>>) {
  return (
    <select
      class="select"
      aria-label={label}
      value={options.indexOf(chosen)}
      onChange={(event) => onChoose(at(options, event.currentTarget.selectedIndex))}
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}
