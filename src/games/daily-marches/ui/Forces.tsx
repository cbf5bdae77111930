import { NOWHERE } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import { SIDES } from '../../../engine/side';
import type { LeaderFacts, Scenario } from '../rules/scenario';
import type { UnitId, View } from '../rules/state';
import { manpowerOfAll } from '../rules/units';
import { capitalised, NATION } from '../../../ui/common/words';
import { present } from '../../../ui/kit/Controls';
import { Rows, Section } from '../../../ui/kit/Section';
import { Counter, type Face } from './Counter';
import { namesOf } from './names';
import { faceOf, knownHexes } from './stacks';
import { ratingWords, stateWords } from './unit-words';

interface Props {
  scenario: Scenario;
  view: View;
}

export function UnitList(props: Props & { units: readonly UnitId[]; placeOf?: (unit: UnitId) => string }) {
  const { scenario, view, units, placeOf } = props;
  return units.length === 0 ? null : (
    <ul class="unit-list">
      {units.map((unit) => (
        <li key={unit}>
          <Counter face={faceOf(scenario, view, [unit])} />
          <span>
            <b>{at(scenario.units, unit).name}</b> <span class="soft">{ratingWords(scenario, unit)}</span>
            <br />
            {capitalised(stateWords(scenario, view, unit))}. {placeOf?.(unit)}
          </span>
        </li>
      ))}
    </ul>
  );
}

const KEY: [Partial<Face>, string][] = [
  [
    { fatigue: 2 },
    'Strength, beside a cross for infantry, a slash for cavalry or a dot for guns. Each full pip is a level of fatigue.',
  ],
  [
    { units: 3, strength: 14, led: true },
    'A stack of three: their total and worst state. A star is a leader.',
  ],
  [
    { disorganised: true, exhausted: true, strength: 4 },
    'D is disorganised: it fights at 70%. E is exhausted: it straggles sooner.',
  ],
  [
    { demoralised: true, fatigue: 4, spent: true, strength: 4 },
    'A red mark is demoralised: it attacks at half. A faded unit can do no more today.',
  ],
  [{ works: 1, refused: true }, 'Crosses are abatis (×1½ in defence). Brackets are refused flanks.'],
  [{ works: 3 }, 'A line is breastworks (×2), and all round it is a fort (×3).'],
];
const PLAIN: Face = {
  side: 'union',
  name: 'Name',
  arm: 'infantry',
  units: 1,
  strength: 6,
  fatigue: 0,
  works: 0,
};

const leaderWords = ({ kind, tactics, command }: LeaderFacts) =>
  present([
    `${kind.replace('-', ' ')} leader`,
    tactics > 0 && `tactics ${tactics}`,
    command > 0 && `command ${command}`,
  ]).join(', ');

export function Forces({ scenario, view }: Props) {
  const [names, hexes] = [namesOf(scenario), knownHexes(view)];
  const placeOf = (unit: UnitId) =>
    hexes[unit] !== NOWHERE
      ? `At ${names.place(at(hexes, unit))}.`
      : view.hidden.includes(unit)
        ? ''
        : 'Yet to arrive.';
  return (
    <>
      {(view.viewer === 'confederate' ? SIDES.toReversed() : SIDES).map((side) => {
        const units = scenario.unitsOf[side].filter((unit) => at(view.units, unit).manpower > 0);
        const lost = scenario.unitsOf[side].filter((unit) => !units.includes(unit));
        const leaders = scenario.leaders.filter((leader) => leader.side === side);
        return (
          <Section key={side} title={NATION[side]} side={side}>
            <Rows
              rows={[
                { label: 'Manpower', value: manpowerOfAll(view, units), bold: true },
                { label: 'Lost in battle', value: view.losses[side] },
                { label: 'Lost on the march', value: view.stragglers[side] },
                ...leaders.map((leader) => ({
                  label: leader.name,
                  notes: [leaderWords(leader)],
                  value: '',
                })),
              ]}
            />
            <UnitList {...{ scenario, view, units, placeOf }} />
            {lost.length > 0 && <p class="note">Destroyed: {names.units(lost)}.</p>}
          </Section>
        );
      })}
      <Section title="Reading a counter">
        <ul class="unit-list">
          {KEY.map(([face, words]) => (
            <li key={words}>
              <Counter face={{ ...PLAIN, ...face }} />
              {words}
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
