import { type Dice, drawFrom } from '../../../engine/dice';
import { at, without } from '../../../engine/lists';
import { type BySide, bySide, type Side, SIDES } from '../../../engine/side';
import { yearOf } from './calendar';
import { bestCommitment, forceOf } from './commitment';
import { dealBoxes } from './deal';
import type { Scenario } from './scenario';
import { noSecrets } from './start';
import {
  type Board,
  type Box,
  type CardId,
  type Commitment,
  type Report,
  type Secrets,
  sideOf,
  type State,
  type View,
} from './state';
import { inOrder } from './units';

/** Deals each hidden side's published order of battle, less its known losses, into the sleighs in view. */
export function imagine(scenario: Scenario, { viewer, board, own }: View, dice: Dice): State {
  const secrets = { union: noSecrets(), confederate: noSecrets() };
  if (own && viewer !== 'table') secrets[viewer] = own;
  const hidden = SIDES.filter((side) => side !== viewer);
  const hands = dealHands(scenario, board, hidden, own?.hand ?? [], dice);
  for (const side of hidden) {
    const boxes = dealBoxes(scenario, board, side, dice).map(
      (box, army) =>
        box &&
        asReported(
          board,
          box,
          own?.reports?.find((report) => report.army === army),
          dice,
        ),
    );
    secrets[side] = {
      ...secrets[side],
      boxes,
      hand: hands[side],
      commitment: commitmentFor(scenario, board, side, boxes, dice),
    };
  }
  return { board, secrets };
}

/** A report holds until the army moves or fights. */
function asReported({ sleighs, turn, battle }: Board, box: Box, report: Report | undefined, dice: Dice): Box {
  const sleigh = report && sleighs[report.army];
  if (!report?.size || sleigh?.area !== report.area || sleigh.seen?.turn === turn) return box;
  if (battle?.fields && [battle.attacker, battle.defender].includes(sleigh.id)) return box;
  const [least, most] = report.size;
  const units = [...(report.box ?? box).units];
  while (units.length > most) units.splice(dice.draw(units.length), 1);
  while (units.length < least) units.push(drawFrom(dice, units));
  return { ...box, units: inOrder(units) };
}

/** A player who has yet to lay has just drawn from this year's deck. The card that he held may be older. */
function dealHands(
  { campaign }: Scenario,
  board: Board,
  hidden: readonly Side[],
  known: readonly CardId[],
  dice: Dice,
): BySide<CardId[]> {
  const hands = bySide((): CardId[] => []);
  let unseen = without([...campaign.cards.keys()], [...board.discards, ...known]);
  const deal = (side: Side, since: number) => {
    const isDue = (year: number) => year >= yearOf(since) && year <= yearOf(board.turn);
    const card = drawFrom(
      dice,
      unseen.filter((id) => isDue(at(campaign.cards, id).year)),
    );
    unseen = without(unseen, [card]);
    hands[side].unshift(card);
  };
  for (const side of hidden) {
    if (board.step === 'card' && !board.laid.some((laid) => laid.side === side)) deal(side, board.turn);
  }
  for (const side of hidden) deal(side, campaign.firstTurn);
  return hands;
}

function commitmentFor(
  scenario: Scenario,
  board: Board,
  side: Side,
  boxes: Secrets['boxes'],
  dice: Dice,
): Commitment | null {
  const { battle, step, active } = board;
  const army = battle && (sideOf(battle.attacker) === side ? battle.attacker : battle.defender);
  const box = army === null ? null : boxes[army];
  if (army === null || !box) return null;
  const field = battle?.fields?.[side];
  if (step === 'reveal' && field) {
    const reserve = box.units.length > 0 ? drawFrom(dice, box.units) : null;
    return { juniors: field.commanders.slice(1), units: field.units, reserve };
  }
  if (step !== 'battlefield' || active === side || army !== battle?.attacker) return null;
  return bestCommitment(scenario, board, forceOf(board, army, box));
}
