import '../computer/computer.css';

interface Props<Value> {
  label: string;
  options: readonly Value[];
  nameOf: (option: Value) => string;
  chosen: Value;
  onChoose: (option: Value) => void;
}

/** One of a few, side by side. */
export function Options<Value>({ label, options, nameOf, chosen, onChoose }: Props<Value>) {
  return (
    <div class="options" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={nameOf(option)}
          type="button"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}
