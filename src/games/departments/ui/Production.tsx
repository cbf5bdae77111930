import { ArrowUp, Plus, X } from 'lucide-preact';
import { at } from '../../../engine/lists';
import { IconButton } from '../../../ui/common/Button';
import { capitalised, listOf } from '../../../ui/common/words';
import { Chips } from '../../../ui/kit/panel-builders';
import { Rows, Section } from '../../../ui/kit/Section';
import { MOST_WISHES } from '../rules/actions';
import { priceOf } from '../rules/items';
import { turnsToMake } from '../rules/outlook';
import { canStart, projectsFor, yieldOf } from '../rules/production';
import { type Department, type Item, ITEMS } from '../rules/state';
import { ITEM, menName } from './names';
import type { PanelProps } from './panel-props';

const USES: Record<Item, string> = {
  rifles: '+1 once most brigades have them',
  cavalry: 'a brigade to scout and raid',
  artillery: '+1 in battle for the side with more',
  rails: 'mend 1 damage',
  pontoons: 'a force crosses rivers without delay',
  engineers: 'dig and repair faster',
  'siege-guns': 'halve a fort’s advantage',
  repeaters: '+1 in battle',
  transport: 'carries two brigades by water',
  'mortar-boat': 'halves a fort’s advantage',
  'wooden-ship': '+1 in a fight on the river',
  cottonclad: '+2 in a fight on the river',
  ironclad: '+3 in a fight on the river',
};

export function Production({ context, department }: { context: PanelProps; department: Department }) {
  const { scenario, view, names, drafting, act } = context;
  const { id, wishes } = department;
  const { side } = at(scenario.departments, id);
  const price = (item: Item) => menName(priceOf(side, item) ?? 0);
  const wish = (list: readonly Item[]) => act({ type: 'wishes', department: id, wishes: list });
  const rows = projectsFor(scenario, view, department).map((project) => {
    const turns = turnsToMake(scenario, view.turn, id, project);
    const cities = project.cities.map(
      (city) => `${names.area(city)} (${yieldOf(scenario, view.turn, id, city)} a turn)`,
    );
    return {
      label: `${capitalised(ITEM[project.item])}: ${menName(Math.floor(project.done))} of ${price(project.item)}`,
      notes: [listOf(cities)],
      value: turns === 1 ? 'done this turn' : `done in ${turns} turns`,
    };
  });
  const more = ITEMS.filter((item) => priceOf(side, item)).map((item) => ({
    label: capitalised(ITEM[item]),
    icon: Plus,
    count: price(item),
    onClick: () => wish([item, ...wishes].slice(0, MOST_WISHES)),
  }));
  const whose = view.departments.length > 1 ? `${names.shortDepartment(id)}: ` : '';
  return (
    <>
      <Section
        title={`${whose}In the works`}
        paragraphs={rows.length > 0 ? [] : ['No city is making anything.']}
      >
        <Rows rows={rows} />
      </Section>
      <Section title={`${whose}Wish list`}>
        <p class="note">
          A city that is free starts on the first of these that it can make. What is finished goes to the end.
        </p>
        <ol class="steppers">
          {wishes.map((item, place) => (
            <li key={place}>
              <span>
                {capitalised(ITEM[item])} · {price(item)}
                <small>
                  {canStart(scenario, view, department, item)
                    ? capitalised(USES[item])
                    : 'Cannot be made or used just now'}
                </small>
              </span>
              {drafting && place > 0 && (
                <IconButton
                  icon={ArrowUp}
                  label={`Put ${ITEM[item]} first`}
                  onClick={() => wish([item, ...wishes.toSpliced(place, 1)])}
                />
              )}
              {drafting && (
                <IconButton
                  icon={X}
                  label={`Strike out ${ITEM[item]}`}
                  onClick={() => wish(wishes.toSpliced(place, 1))}
                />
              )}
            </li>
          ))}
        </ol>
        {drafting && <Chips context={context} controls={more} label="Add to the wish list" />}
      </Section>
    </>
  );
}
