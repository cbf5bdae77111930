// Small changes to a turn's orders, each of which leaves them within the CAP.
import { type Dice, drawFrom } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { openRetreats } from '../rules/retreat';
import { isInfantry, OFF_MAP } from '../rules/state';
import type { Layout } from './layout';
import type { Option, Scheme } from './options';

const NO_STACKS = { union: [], confederate: [] };

/** Trenches give up their CAP first, and the `kept` blocks last. A march becomes a shift. */
function afford(layout: Layout, kept: readonly number[], first: number): void {
  const { blocks, scheme } = layout;
  for (let step = 0; !layout.isAfforded; step++) {
    const each = blocks.length - 1 - ((first + step) % blocks.length);
    const { cost, path, order } = at(scheme, each);
    const turn = kept.includes(each) ? 2 : order === 'entrench' ? 0 : 1;
    if (cost === 0 || step < turn * blocks.length) continue;
    const shift = layout.optionFor(each, path[1] ?? at(blocks, each).area);
    if (shift?.cost === 0) layout.give(each, shift);
    else layout.stay(each);
  }
  layout.dig(false);
}

/** Sends the weakest blocks to every area that the defender of a field could retreat to. Returns whether it could. */
function closeRoads(layout: Layout, field: AreaId): boolean {
  const { blocks, scheme, survey } = layout;
  const kept = scheme.flatMap(({ to }, index) => (to === field ? index : []));
  const isClosed = (area: AreaId) =>
    scheme.some(({ to, from }) => to === area || (to === field && from === area));
  const roads = openRetreats(
    survey.scenario,
    { ...survey.view, stacks: NO_STACKS },
    [],
    enemyOf(survey.side),
    field,
  );
  const open = roads.filter((area) => !isClosed(area));
  const sent: number[] = [];
  for (const area of open) {
    const isFree = (index: number) =>
      index !== kept[0] && !sent.includes(index) && layout.optionFor(index, area);
    const index = blocks.findLastIndex((_, each) => isFree(each));
    const way = layout.optionFor(index, area);
    if (!way) return false;
    layout.give(index, way);
    sent.push(index);
  }
  afford(layout, [...kept, ...sent], 0);
  return open.length > 0 && roads.every(isClosed);
}

/** The likeliest changes to a scheme: all that can reach an enemy attack him, or the weakest infantry takes a prize. */
export function obviousChanges(layout: Layout): Scheme[] {
  const { blocks, survey } = layout;
  const base = layout.scheme.slice();
  const changes = survey.sites.flatMap((_, to) => {
    const isAttack = !!survey.foe.campAt[to];
    if (!isAttack && (survey.own.campAt[to] || !layout.isMarked(to))) return [];
    const able = blocks.flatMap((block, index) => (block.sp > 0 && layout.optionFor(index, to) ? index : []));
    const sent = isAttack ? able : able.filter((index) => isInfantry(at(blocks, index))).slice(-1);
    if (sent.length === 0 || (!isAttack && sent.every((index) => at(base, index).to === to))) return [];
    layout.load(base);
    const lead = layout.optionFor(at(sent, 0), to);
    for (const index of sent) layout.give(index, layout.optionFor(index, to, lead) ?? at(base, index));
    afford(layout, sent, 0);
    const change = { scheme: layout.scheme.slice(), worth: layout.worth() };
    return isAttack && closeRoads(layout, to)
      ? [change, { ...change, scheme: layout.scheme.slice() }]
      : change;
  });
  return changes.sort((a, b) => b.worth - a.worth).map(({ scheme }) => scheme);
}

/** Gives a way to change where one block goes, or its camp, its column or all that can reach a place. */
export function changerOf(layout: Layout, dice: Dice): () => void {
  const { blocks, options, scheme, survey } = layout;
  const movers = options.flatMap((each, index) =>
    each.length > 2 || each[1]?.order === 'deploy' ? index : [],
  );
  const marked = options.map((each) => each.filter(({ to }) => to !== OFF_MAP && layout.isMarked(to)));

  function anotherOption(index: number): Option {
    const own = at(options, index);
    const near = survey.scenario.map.roads[at(scheme, index).to] ?? [];
    const aim = dice.draw(10);
    let option: Option | undefined;
    if (aim < 3) option = layout.optionFor(index, near[dice.draw(near.length + 1)] ?? at(scheme, index).to);
    else if (aim === 3) option = own[dice.draw(2)];
    else if (aim === 4) option = layout.optionFor(index, at(scheme, drawFrom(dice, movers)).to);
    else if (aim < 8) option = drawFrom(dice, at(marked, index));
    return option && option !== scheme[index] ? option : drawFrom(dice, own);
  }

  return () => {
    if (movers.length === 0) return;
    // The strongest blocks come first, and matter most.
    const index = Math.min(drawFrom(dice, movers), dice.draw(2) ? drawFrom(dice, movers) : Infinity);
    const was = at(scheme, index).to;
    const option = anotherOption(index);
    const company = at(blocks, index).sp > 0 ? dice.draw(option.attacks ? 5 : 4) : 0;
    const changed = [index];
    layout.give(index, option);
    for (const each of company > 0 ? movers : []) {
      const { area, sp } = at(blocks, each);
      const joins =
        company === 1
          ? area === at(blocks, index).area
          : company === 2
            ? at(scheme, each).to === was
            : dice.draw(4) > 0;
      const way = each !== index && sp > 0 && joins && layout.optionFor(each, option.to, option);
      if (way) layout.give(each, way);
      if (way) changed.push(each);
    }
    afford(layout, changed, dice.draw(blocks.length));
  };
}
