// Whole turns of orders for the planner to vary. Each is played by the rules, against the enemy as he is expected to be.
import type { Draft } from '../../../ai/tactics';
import type { Dice } from '../../../engine/dice';
import type { BlockTypes } from '../rules';
import type { Action } from '../rules/actions';
import { apply } from '../rules/apply';
import { imagine } from '../rules/imagine';
import type { Scenario } from '../rules/scenario';
import { copyBlock, type State } from '../rules/state';
import { type View, view as viewOf } from '../rules/view';
import { changerOf, obviousChanges } from './changes';
import { features } from './features';
import { Layout } from './layout';
import { openingsOf } from './openings';
import { ordersOf, wholeOrders } from './orders';
import { type Manner, type Survey, surveyOf } from './survey';

/** A bridge is laid, a screen holds, and nobody falls out in the heat. */
const USUAL_DICE: Dice = { roll: () => 3, draw: () => 0 };
/** A variation is the best of this many by rule of thumb. */
const LOOKS = 3;
/** How many of the attacks and prizes in reach are drafted at the start. */
const OBVIOUS = 8;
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

/** Gives a way to make a draft of the layout as it stands. `state` is that after the `opening`, which has a `bonus`. */
function drafterOf(layout: Layout, state: State, opening: Action[], bonus: number, dice: Dice) {
  const { survey, blocks } = layout;
  const printed = survey.scenario.printed ?? survey.scenario;
  const change = changerOf(layout, dice);
  // On the last turn there is little left to foretell.
  const trust = survey.turnsLeft > 0 ? survey.trust : survey.trust / 5;
  const name = JSON.stringify(opening);
  return function draft(): Draft<BlockTypes> {
    const [scheme, spare] = [layout.scheme.slice(), layout.spare];
    // Its family is where the two strongest blocks go, and what is attacked.
    const aims = scheme.map(({ attacks, to }, index) => (attacks || index < 2 ? to : -1));
    return {
      // A letter for each block is far quicker than JSON.
      key:
        name +
        String.fromCharCode(
          ...scheme.map(({ to, from, order }) => 1 + to + 251 * from + 40503 * order.length),
        ),
      family:
        name + String.fromCharCode(...aims.filter((to, index) => to >= 0 && aims.indexOf(to) === index)),
      gain: trust * (layout.worth() + bonus),
      actions: () => [...opening, ...wholeOrders(layout, scheme, spare)],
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

export function draftsOf(printed: Scenario, view: View, manner: Manner, dice: Dice): Draft<BlockTypes>[] {
  const survey = surveyOf(printed, view, view.active, manner);
  const [layout, state] = [new Layout(survey), expectedState(survey, dice)];
  if (layout.options.every((options) => options.length === 1)) return [];
  const draft = drafterOf(layout, state, [], 0, dice);
  const stays = layout.scheme.slice();
  layout.fill();
  const drafts = [draft()];
  for (const scheme of [...obviousChanges(layout).slice(0, OBVIOUS), stays]) {
    layout.load(scheme);
    layout.dig(false);
    drafts.push(draft());
  }
  for (const { action, gain } of openingsOf(survey).slice(0, OPENINGS)) {
    const after = apply(printed, state, action, USUAL_DICE).state;
    const next = new Layout(surveyOf(printed, viewOf(printed, after, view.active), view.active, manner));
    const opened = drafterOf(next.fill(), after, [action], gain, dice);
    for (const scheme of [next.scheme.slice(), ...obviousChanges(next).slice(0, OBVIOUS / 2)]) {
      next.load(scheme);
      drafts.push(opened());
    }
  }
  return drafts;
}
