import { type Decision, fillPick } from '../engine/decision';
import { type Dice, drawFrom, drawIndex } from '../engine/dice';
import { without } from '../engine/lists';

/** Takes any choice with equal chance, and then any action within it. */
export function randomAction<Action>({ choices }: Decision<Action>, dice: Dice): Action {
  let open = choices;
  while (open.length > 0) {
    const choice = drawFrom(dice, open);
    switch (choice.kind) {
      case 'action':
        return choice.action;
      case 'pick': {
        const count = choice.least + dice.draw(choice.most - choice.least + 1);
        return choice.action(fillPick(choice, count, (ids) => drawFrom(dice, ids)));
      }
      case 'menu': {
        const actions = choice.listing?.() ?? choice.actions();
        const action = actions.length > 0 ? actions.at(drawIndex(dice, actions.length)) : undefined;
        if (action !== undefined) return action;
        open = without(open, [choice]);
      }
    }
  }
  throw new Error('A dead end: the decision offers nothing.');
}
