import { at, lastOf, timesIn, unique } from '../../../engine/lists';
import { goalOf } from '../../../engine/map';
import type { Action, Move } from '../rules/actions';
import { fieldsOf } from '../rules/battle';
import { outlookOf } from '../rules/outlook';
import { type ArmyId, battleOf, letterOf, sleighOf, type Step } from '../rules/state';
import { rankOf } from '../rules/value';
import { count, listOf, oneStop } from '../../../ui/common/words';
import { pointing, type Proposal } from '../../../ui/computer/suggestion';
import type { PanelProps } from './panel-props';
import { cardWords } from '../rules/effect-words';
import { BY_WAY, unitName, unitsName } from './names';
import { postingsName } from './narrate';
import { arrowOf } from './scene';

const PASSES: Partial<Record<Step, string>> = {
  redoubts: 'Build no more redoubts.',
  depots: 'Open no more depots.',
  removal: 'Keep your depots, and pay for them.',
  markers: 'Place no more markers.',
  advance: 'Stay where you are.',
  reinforcements: 'Place nothing more.',
  garrisons: 'Leave the garrisons as they are, and end your turn.',
};

function moving({ scenario, board, names }: PanelProps, move: Move): Proposal {
  const { army, way, path, detach } = move;
  const { rp, terms, joins } = outlookOf(scenario, board, move);
  const goal = goalOf(move);
  const who = detach
    ? `Split ${names.commanders(detach.commanders)} off from army ${letterOf(army)}, with ${unitsName(detach.units)}, and go`
    : `Take army ${letterOf(army)}`;
  const aim = terms ? 'attack ' : joins === null ? '' : `join army ${letterOf(joins)} at `;
  return {
    words: `${who} ${BY_WAY[way]} to ${aim}${names.area(goal)}, for ${rp} RP.`,
    spending: rp,
    scene: {
      arrows: [arrowOf(path, way, terms ? 'attack' : board.active)],
      named: [at(path, 0), goal],
      focus: path,
    },
  };
}

function proposing(context: PanelProps, action: Action): Proposal {
  const { scenario, board, names } = context;
  const whereIs = (army: ArmyId) => sleighOf(board, army).area;
  const nameOf = (army: ArmyId) => `army ${letterOf(army)}`;
  switch (action.type) {
    case 'move':
      return moving(context, action);
    case 'lay':
      return { words: `Lay “${names.card(action.card)}”: ${cardWords(scenario, action.card)}` };
    case 'raid':
      return pointing(`Burn the depot at ${names.area(action.area)}.`, action.area);
    case 'sack':
      return pointing(
        `Sack ${names.commander(sleighOf(board, action.army).commander)}.`,
        whereIs(action.army),
      );
    case 'redoubt':
      return pointing(`Build a redoubt at ${names.area(action.area)}.`, action.area);
    case 'depot':
      return pointing(`Open a depot at ${names.area(action.area)}.`, action.area);
    case 'remove-depot':
      return pointing(`Close the depot at ${names.area(action.area)}.`, action.area);
    case 'marker':
      return pointing(`Put a marker on ${nameOf(action.army)}.`, whereIs(action.army));
    case 'pass':
      return { words: PASSES[board.step] ?? 'Pass.' };
    case 'pass-rest':
      return { words: 'Build nothing more this turn, and keep your depots.' };
    case 'consult':
      return { words: 'Look at your boxes.' };
    case 'end-consult':
      return { words: 'Lay the device back on the table.' };
    case 'cavalry-raid':
      return pointing(
        `Raid ${names.area(action.area)} with the cavalry of ${nameOf(action.army)}.`,
        action.area,
      );
    case 'steam':
      return pointing(
        `Send the gunboats to ${names.area(action.area)}, on the marker of ${nameOf(action.army)}.`,
        action.area,
      );
    case 'send':
      return pointing(
        `Send ${names.commander(action.commander)} from ${nameOf(action.army)} to ${nameOf(action.to)}.`,
        whereIs(action.army),
        whereIs(action.to),
      );
    case 'appoint':
      return pointing(
        `Put ${names.commander(action.commander)} in command of ${nameOf(action.army)}.`,
        whereIs(action.army),
      );
    case 'discard':
      return pointing(
        `Discard a marker from ${nameOf(action.army)}, so that the enemy must move before your other armies do.`,
        whereIs(action.army),
      );
    case 'discard-all':
      return { words: 'Discard all your markers.' };
    case 'commit': {
      const juniors = action.juniors.length > 0 ? `, with ${names.commanders(action.juniors)}` : '';
      const reserve = action.reserve === null ? '' : ` Keep a ${unitName(action.reserve)} in reserve.`;
      return { words: `Commit ${unitsName(action.units)}${juniors}.${reserve}` };
    }
    case 'roll':
      return { words: 'Roll the dice.' };
    case 'remove-unit':
      return { words: `Keep out a ${unitName(action.unit)}.` };
    case 'take-hits': {
      const rank = rankOf(fieldsOf(board)[board.active]);
      const hits = unique(action.struck).map(
        (place) => `${count(timesIn(action.struck, place), 'hit')} on a ${unitName(at(rank, place))}`,
      );
      return { words: `Take ${listOf(hits)}.` };
    }
    case 'retreat': {
      const { path } = action;
      return {
        words: `Retreat to ${names.area(lastOf(path))}.`,
        scene: { arrows: [{ path, tone: board.active }], named: path, focus: path },
      };
    }
    case 'advance':
      return pointing(`Advance into ${names.area(battleOf(board).area)}.`, battleOf(board).area);
    case 'upgrade':
      return action.units.length > 0
        ? pointing(
            `Bring these to full strength. ${postingsName(action.units).join('. ')}.`,
            ...action.units.map(({ army }) => whereIs(army)),
          )
        : { words: 'Bring no unit to full strength.' };
    case 'promote':
      return { words: `Promote ${names.commanders(action.commanders) || 'nobody'}.` };
    case 'reinforce':
      return pointing(
        `Reinforce. ${postingsName(action.units).join('. ')}.`,
        ...action.units.map(({ army }) => whereIs(army)),
      );
    case 'assign':
      return pointing(
        `Post ${names.commander(action.commander)} to ${nameOf(action.army)}.`,
        whereIs(action.army),
      );
    case 'raise':
      return pointing(
        `Raise an army at ${names.area(action.area)} under ${names.commander(action.commander)}, with ${unitsName(action.units)}.`,
        action.area,
      );
    case 'garrison':
      return pointing(
        `Leave a ${unitName(action.unit)} to garrison ${names.area(whereIs(action.army))}.`,
        whereIs(action.army),
      );
    case 'recall':
      return pointing(`Take back the garrison of ${names.area(whereIs(action.army))}.`, whereIs(action.army));
  }
}

export function describeAction(context: PanelProps, action: Action): Proposal {
  const proposal = proposing(context, action);
  return { ...proposal, words: oneStop(proposal.words) };
}
