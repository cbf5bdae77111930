import { at, groupBy, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { capitalised, count, listOf, NATION, SIDE, signed } from '../../../../ui/common/words';
import { factsLine, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import { Rows } from '../../../../ui/kit/Section';
import { entryOf } from '../../rules/field';
import { leadersIn } from '../../rules/leaders';
import { coverOf, groundAgainst } from '../../rules/terrain';
import { Losses } from '../Losses';
import { stateWords } from '../names';
import type { PanelProps } from '../panel-props';

/** What the ground is worth to infantry. */
function groundWords({ scenario, names }: PanelProps, area: AreaId): string {
  const [front, flank] = [true, false].map((faced) => coverOf(scenario, area, 'infantry', faced).value);
  const cover = front
    ? `Cover of ${signed(front)} against fire${flank === front ? '' : ' from the front'}.`
    : 'No cover from fire.';
  const around = at(scenario.neighbours, area);
  const worth = groupBy(around, (from) => groundAgainst(scenario, area, 'infantry', from).value);
  const defence = [...worth]
    .filter(([value]) => value > 0)
    .map(
      ([value, from]) =>
        signed(value) +
        (worth.size > 1 ? ` against a charge from ${listOf(from.map(names.area))}` : ' against a charge'),
    );
  return `${cover} ${defence.length > 0 ? `Its defenders have ${defence.join('; ')}` : 'No help against a charge'}.`;
}

/** An area where the player has nobody to order. */
export function areaPanel(context: PanelProps, area: AreaId): Panel {
  const { field, scenario, view, names } = context;
  const side = field.holders[area];
  const units = [...at(field.brigades, area), ...at(field.batteries, area)];
  const lines = units.map((unit) => {
    const { arm, division, exceptional, fixed } = entryOf(field, unit);
    const of = arm !== 'guns' && division !== null ? ` (${names.division(division)})` : '';
    const notes = [exceptional && ', exceptional', fixed && ', never moves'].filter(Boolean).join('');
    return { label: capitalised(names.unit(unit.id)) + of, value: stateWords(scenario, unit) + notes };
  });
  const rows = [...groupBy(lines, ({ label, value }) => label + value).values()].map((alike) => {
    const { label, value } = at(alike, 0);
    return { label: alike.length > 1 ? `${label} ×${alike.length}` : label, value };
  });
  const leaders = (side ? leadersIn(field, side, area) : []).map((leader) =>
    'corps' in leader ? names.corps(leader.corps) : names.division(leader.division),
  );
  const sector = scenario.sectors.findIndex(({ key }) => key.areas.includes(area));
  const pits = at(scenario.pits, area);
  const ground = at(scenario.terrain, area).ground.filter((each) => each !== 'pits');
  const facts = factsLine([
    listOf(ground.map((each) => each.replace('-', ' '))) || 'open ground',
    pits > 0 && `shelter for ${count(pits, 'battery', 'batteries')}`,
    sector >= 0 && `a key position, held by the ${NATION[at(view.keys, sector).holder]}`,
    leaders.length > 0 && `${listOf(leaders)} ${leaders.length > 1 ? 'are' : 'is'} here`,
  ]);
  return sheetPanel(context, {
    scene: { named: [area], focus: [area] },
    title: names.area(area),
    aside: side ? `${SIDE[side]} troops` : 'Empty',
    hint: `${facts}. ${groundWords(context, area)}`,
    more: (
      <>
        {rows.length > 0 && <Rows rows={rows} />}
        {unique(units.flatMap((unit) => entryOf(field, unit).command ?? [])).map((command) => (
          <Losses key={command} field={field} command={command} />
        ))}
      </>
    ),
    buttons: [{ label: 'Close', select: {} }],
  });
}
