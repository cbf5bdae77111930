// Whole turns of orders for the planner to vary. Each is played by the rules, against the enemy as he is expected to be.
import type { Draft } from '../../../ai/tactics';
import { type Dice, drawFrom } from '../../../engine/dice';
import { at, sum } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { BlockTypes } from '../rules';
import type { Action } from '../rules/actions';
import { apply } from '../rules/apply';
import { imagine } from '../rules/imagine';
import { openRetreats } from '../rules/retreat';
import type { Scenario } from '../rules/scenario';
import { isUnderFire } from '../rules/special/pontoons';
import { copyBlock, isInfantry, OFF_MAP, type State } from '../rules/state';
import { type View, view as viewOf } from '../rules/view';
import { features } from './features';
import { Layout } from './layout';
import { type Option, ordersOf, type Scheme } from './options';
import { type Manner, type Survey, surveyOf } from './survey';

/** A bridge is laid, a screen holds, and nobody falls out in the heat. */
const USUAL_DICE: Dice = { roll: () => 3, draw: () => 0 };
const NO_STACKS = { union: [], confederate: [] };
/** A variation is the best of this many by rule of thumb. */
const LOOKS = 2;
/** How far the rules of thumb are believed, beside the networks. */
const TRUST = 0.08;
/** How many of the attacks and prizes in reach are drafted at the start. */
const STROKES = 8;
/** How many of a turn's bridges, calls and rushes are thought through. */
const OPENINGS = 3;

function expectedState({ scenario, view, side, guessed }: Survey, dice: Dice): State {
  const state = imagine(scenario.printed ?? scenario, view, dice);
  const left = guessed.filter(
    ({ id, area }) => !view.faces.some((face) => face.id === id && face.area === area),
  );
  state.blocks = state.blocks.map((block) => {
    const index =
      block.side === side || block.faceUp ? -1 : left.findIndex(({ area }) => area === block.area);
    const [guess] = index < 0 ? [] : left.splice(index, 1);
    return guess
      ? copyBlock({ ...block, kind: guess.kind, sp: guess.sp, entrenched: guess.entrenched })
      : block;
  });
  return state;
}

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
function strokesOn(layout: Layout): Scheme[] {
  const { blocks, survey } = layout;
  const base = layout.scheme.slice();
  const strokes = survey.sites.flatMap((_, to) => {
    const isAttack = !!survey.foe.campAt[to];
    if (!isAttack && (survey.own.campAt[to] || !layout.isMarked(to))) return [];
    const able = blocks.flatMap((block, index) => (block.sp > 0 && layout.optionFor(index, to) ? index : []));
    const sent = isAttack ? able : able.filter((index) => isInfantry(at(blocks, index))).slice(-1);
    if (sent.every((index) => at(base, index).to === to)) return [];
    layout.load(base);
    const lead = layout.optionFor(at(sent, 0), to);
    for (const index of sent) layout.give(index, layout.optionFor(index, to, lead) ?? at(base, index));
    afford(layout, sent, 0);
    const stroke = { scheme: layout.scheme.slice(), worth: layout.worth() };
    return isAttack && closeRoads(layout, to)
      ? [stroke, { ...stroke, scheme: layout.scheme.slice() }]
      : stroke;
  });
  return strokes
    .sort((a, b) => b.worth - a.worth)
    .slice(0, STROKES)
    .map(({ scheme }) => scheme);
}

/** Gives a way to change where one block goes, or its camp, its column or all that can reach a place. */
function changerOf(layout: Layout, dice: Dice): () => void {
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

/** Orders that need a second look, if they meet only cavalry, are left open. */
export function closed(layout: Layout, scheme: Scheme, spare: number): Action[] {
  const { survey, blocks } = layout;
  const orders = ordersOf(survey, blocks, scheme, spare);
  if (survey.view.step === 'deployment') return [...orders, { type: 'end-deployment' }];
  const mayGoOn = scheme.some(
    ({ attacks, to }) => attacks && !survey.foe.campAt[to]?.infantry && !survey.foe.campAt[to]?.garrison,
  );
  return mayGoOn ? orders : [...orders, { type: 'end-orders' }];
}

/** Gives a way to make a draft of the layout as it stands. `state` is that after the `opening`, which has a `bonus`. */
function drafterOf(layout: Layout, state: State, opening: Action[], bonus: number, dice: Dice) {
  const { survey, blocks } = layout;
  const printed = survey.scenario.printed ?? survey.scenario;
  const change = changerOf(layout, dice);
  const name = JSON.stringify(opening);
  return function draft(): Draft<BlockTypes> {
    const [scheme, spare] = [layout.scheme.slice(), layout.spare];
    // Its family is where the two strongest blocks go, and what is attacked.
    const aims = scheme.map(({ attacks, to }, index) => (attacks || index < 2 ? to : -1));
    return {
      key:
        name +
        String.fromCharCode(
          ...scheme.map(({ to, from, order }) => 1 + to + 251 * from + 40503 * order.length),
        ),
      family:
        name + String.fromCharCode(...aims.filter((to, index) => to >= 0 && aims.indexOf(to) === index)),
      gain: TRUST * (layout.worth() + bonus),
      actions: () => [...opening, ...closed(layout, scheme, spare)],
      features() {
        let after = state;
        for (const action of ordersOf(survey, blocks, scheme, spare))
          if (!after.result) after = apply(printed, after, action, USUAL_DICE).state;
        return features(printed, after, true);
      },
      vary() {
        let [chosen, most] = [scheme, -Infinity];
        for (let look = 0; look < LOOKS; look++) {
          layout.load(scheme);
          change();
          if (layout.worth() > most && layout.scheme.some((option, index) => option !== scheme[index]))
            [chosen, most] = [layout.scheme.slice(), layout.worth()];
        }
        layout.load(chosen);
        return draft();
      },
    };
  };
}

/** The bridges, calls and rushes that are worth a thought, each with a gain by rule of thumb. */
export function openingsOf(survey: Survey): { action: Action; gain: number }[] {
  const { scenario, view, thumb, own, foe, draws, alarm } = survey;
  const gainOf = (action: Action) => {
    if (action.type === 'bridge') {
      const { ends } = at(scenario.crossings, action.crossing);
      const near = sum(
        own.camps,
        ({ area, mobile }) =>
          mobile / (1 + Math.min(...ends.map((end) => at(distancesFrom(scenario.map, end), area)))),
      );
      const drawn = Math.max(...ends.map((end) => draws[end] ?? 0)) / (Math.max(...draws) + 0.1);
      return (
        ((near * drawn) / (own.mobile + 1)) *
          (isUnderFire(scenario, view.stacks, action.crossing) ? 0.5 : 1) -
        thumb.bridge
      );
    }
    const call = action.type === 'call' && scenario.calls.find(({ block }) => block === action.block);
    return call
      ? thumb.call * alarm * (at(scenario.units, call.block).sp / (foe.mobile / 3 + 5)) - call.vp
      : 0.1;
  };
  const offered = view.step === 'orders' ? scenario.hooks.orders.flatMap((hook) => hook(scenario, view)) : [];
  return offered.map((action) => ({ action, gain: gainOf(action) })).sort((a, b) => b.gain - a.gain);
}

export function draftsOf(printed: Scenario, view: View, manner: Manner, dice: Dice): Draft<BlockTypes>[] {
  const survey = surveyOf(printed, view, view.active, manner);
  const [layout, state] = [new Layout(survey), expectedState(survey, dice)];
  if (layout.options.every((options) => options.length === 1)) return [];
  const draft = drafterOf(layout, state, [], 0, dice);
  const stays = layout.scheme.slice();
  layout.fill();
  const drafts = [draft()];
  for (const scheme of [...strokesOn(layout), stays]) {
    layout.load(scheme);
    layout.dig(false);
    drafts.push(draft());
  }
  for (const { action, gain } of openingsOf(survey).slice(0, OPENINGS)) {
    const after = apply(printed, state, action, USUAL_DICE).state;
    const next = new Layout(surveyOf(printed, viewOf(printed, after, view.active), view.active, manner));
    drafts.push(drafterOf(next.fill(), after, [action], gain, dice)());
  }
  return drafts;
}
