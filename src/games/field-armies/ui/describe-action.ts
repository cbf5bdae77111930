import { at, lastOf, timesIn, unique } from '../../../engine/lists';
import type { Action, Move, Posting } from '../rules/actions';
import { fieldsOf } from '../rules/battle';
import { previewMove } from '../rules/move-preview';
import { type ArmyId, battleOf, letterOf, sleighOf, type Step } from '../rules/state';
import { fightingUnits } from '../rules/battlefield-value';
import { count, listOf } from '../../../ui/common/words';
import {
  type ActionSentences,
  following,
  pointing,
  type Proposal,
  proposalFrom,
} from '../../../ui/kit/proposal';
import type { PanelProps } from './panel-props';
import { cardWords } from '../rules/effect-words';
import { BY_WAY, unitName, unitsName } from './names';
import { postingsName } from './narrate';
import { arrowOf } from './scene';

const PASSES: Partial<Record<Step, string>> = {
  redoubts: 'Build no more redoubts.',
  depots: 'Open no more depots.',
  removal: 'Keep your depots, and pay for them.',
  markers: 'Place no more markers, so that the armies can move.',
  advance: 'Stay where you are.',
  reinforcements: 'Place nothing more.',
  garrisons: 'Leave the garrisons as they are, and end your turn.',
};

function moving({ scenario, board, names }: PanelProps, move: Move): Proposal {
  const { army, way, path, detach } = move;
  const { rp, terms, joins } = previewMove(scenario, board, move);
  const who = detach
    ? `Split ${names.commanders(detach.commanders)} off from army ${letterOf(army)}, with ${unitsName(detach.units)}, and go`
    : `Take army ${letterOf(army)}`;
  const aim = terms ? 'attack ' : joins === null ? '' : `join army ${letterOf(joins)} at `;
  const words = `${who} ${BY_WAY[way]} to ${aim}${names.area(lastOf(path))}, for ${rp} RP.`;
  return { ...following(words, arrowOf(path, way, terms ? 'attack' : board.active)), spending: rp };
}

function sentences(context: PanelProps): ActionSentences<Action> {
  const { scenario, board, names } = context;
  const nameOf = (army: ArmyId) => `army ${letterOf(army)}`;
  const whereIs = (army: ArmyId) => sleighOf(board, army).area;
  const about = (words: string, ...armies: ArmyId[]) => pointing(words, ...armies.map(whereIs));
  const posting = (words: string, units: readonly Posting[]) =>
    about(`${words} ${postingsName(units).join('. ')}.`, ...units.map(({ army }) => army));
  return {
    move: (move) => moving(context, move),
    lay: ({ card }) => `Lay “${names.card(card)}”: ${cardWords(scenario, card)}`,
    raid: ({ area }) => pointing(`Burn the depot at ${names.area(area)}.`, area),
    sack: ({ army }) => about(`Dismiss ${names.commander(sleighOf(board, army).commander)}.`, army),
    redoubt: ({ area }) => pointing(`Build a redoubt at ${names.area(area)}.`, area),
    depot: ({ area }) => pointing(`Open a depot at ${names.area(area)}.`, area),
    'remove-depot': ({ area }) => pointing(`Close the depot at ${names.area(area)}.`, area),
    marker: ({ army }) => about(`Put a marker on ${nameOf(army)}, which gives it one order.`, army),
    pass: () => PASSES[board.step] ?? 'Pass.',
    'pass-rest': () => 'Build nothing more this turn, and keep your depots.',
    consult: () => 'Look at what is in your armies.',
    'end-consult': () => 'Lay the device back on the table.',
    'cavalry-raid': ({ army, area }) =>
      pointing(`Raid ${names.area(area)} with the cavalry of ${nameOf(army)}.`, area),
    steam: ({ army, area }) =>
      pointing(`Send the gunboats to ${names.area(area)}, on the marker of ${nameOf(army)}.`, area),
    send: ({ commander, army, to }) =>
      about(`Send ${names.commander(commander)} from ${nameOf(army)} to ${nameOf(to)}.`, army, to),
    appoint: ({ commander, army }) =>
      about(`Put ${names.commander(commander)} in command of ${nameOf(army)}.`, army),
    discard: ({ army }) =>
      about(
        `Discard a marker from ${nameOf(army)}, so that the enemy must move before your other armies do.`,
        army,
      ),
    'discard-all': () => 'Give no more orders this turn, and discard your markers.',
    commit({ units, juniors, reserve }) {
      const led = juniors.length > 0 ? `, with ${names.commanders(juniors)}` : '';
      const kept = reserve === null ? '' : ` Keep a ${unitName(reserve)} in reserve.`;
      return `Commit ${unitsName(units)}${led}.${kept}`;
    },
    roll: () => 'Roll the dice.',
    'remove-unit': ({ unit }) => `Keep an enemy ${unitName(unit)} out of the battle.`,
    'take-hits'({ struck }) {
      const rank = fightingUnits(fieldsOf(board)[board.active]);
      const hitsAt = (place: number) =>
        `${count(timesIn(struck, place), 'hit')} on a ${unitName(at(rank, place))}`;
      return `Take ${listOf(unique(struck).map(hitsAt))}.`;
    },
    retreat: ({ path }) =>
      following(`Retreat to ${names.area(lastOf(path))}.`, { path, tone: board.active }, { named: path }),
    advance: () => pointing(`Advance into ${names.area(battleOf(board).area)}.`, battleOf(board).area),
    upgrade: ({ units }) =>
      units.length > 0 ? posting('Bring these to full strength.', units) : 'Bring no unit to full strength.',
    promote: ({ commanders }) => `Promote ${names.commanders(commanders) || 'nobody'}.`,
    reinforce: ({ units }) => posting('Reinforce.', units),
    assign: ({ commander, army }) => about(`Post ${names.commander(commander)} to ${nameOf(army)}.`, army),
    raise({ area, commander, units }) {
      const force = `under ${names.commander(commander)}, with ${unitsName(units)}`;
      return pointing(`Raise an army at ${names.area(area)} ${force}.`, area);
    },
    garrison: ({ army, unit }) =>
      about(`Leave a ${unitName(unit)} to garrison ${names.area(whereIs(army))}.`, army),
    recall: ({ army }) => about(`Take back the garrison of ${names.area(whereIs(army))}.`, army),
  };
}

export const describeAction = (context: PanelProps, action: Action) =>
  proposalFrom(sentences(context), action);
