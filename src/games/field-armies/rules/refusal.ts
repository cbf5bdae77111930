import { fitsPick } from '../../../engine/decision';
import { contains, timesIn } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action, Posting, Refusal } from './actions';
import { fieldsOf, hitsPick } from './battle';
import { raidTargets, sackTargets } from './cards';
import { peersOf } from './command';
import { commitmentRefusal, committing, forceOf } from './commitment';
import { depotsOf } from './depots';
import { promotable, promotionsDue, upgradesDue } from './experience';
import { moveRefusal } from './move-refusal';
import { SEND_RP } from './movement';
import { answers, isSecret } from './question';
import { newArmyRefusal, newArmyCommanders, roomIn, unitsToPlace } from './reinforcements';
import { retreatAlong } from './retreats';
import type { Scenario } from './scenario';
import { isSortie, sortieRule } from './sorties';
import { canPayDepots, canPlaceMarker, depotRefusal, redoubtRefusal } from './spending';
import { type ArmyId, type Board, boxIn, type Secrets, sleighOf, type View } from './state';
import { armOf, isWeakened, MOST_UNITS } from './units';

const unless = (holds: boolean | undefined, refusal: Refusal) => (holds ? null : refusal);
const isOwn = ({ sleighs, active }: Board, army: ArmyId) => sleighs[army]?.side === active;
const hasMarker = (board: Board, army: ArmyId) => unless(sleighOf(board, army).markers > 0, 'no-marker');

/** An open decision is judged as the table sees it, whoever is looking. */
export const asAsked = (view: View): View =>
  view.own && !isSecret(view.board) ? { ...view, own: null } : view;

export function refusal(scenario: Scenario, seen: View, action: Action): Refusal | null {
  const view = asAsked(seen);
  const { board, own } = view;
  const side = board.active;
  const sortie = board.step === 'activation' && isSortie(scenario, action);
  if (!(sortie || answers(board, action)) || (view.viewer !== side && isSecret(board))) return 'not-now';
  if ('army' in action && action.type !== 'sack' && !isOwn(board, action.army)) return 'not-yours';
  if (sortie)
    return hasMarker(board, action.army) ?? sortieRule(scenario, action).refusal(scenario, view, action);
  switch (action.type) {
    case 'raid':
      return unless(raidTargets(scenario, board).includes(action.area), 'bad-pick');
    case 'sack':
      return unless(sackTargets(scenario, board).includes(action.army), 'bad-pick');
    case 'redoubt':
      return redoubtRefusal(scenario, board, side, action.area);
    case 'depot':
      return depotRefusal(scenario, board, side, action.area);
    case 'remove-depot':
      return unless(depotsOf(board, side).includes(action.area), 'no-depot');
    case 'marker':
      return unless(canPlaceMarker(board, side), 'not-enough-rp');
    case 'pass':
      if (board.step === 'removal') return unless(canPayDepots(scenario, board, side), 'cannot-pay');
      return own && board.step === 'reinforcements'
        ? unless(unitsToPlace(board, own) === 0, 'units-to-place')
        : null;
    case 'consult':
      return unless(!board.consulting, 'not-now');
    case 'end-consult':
      return unless(board.consulting, 'not-now');
    case 'move':
      return hasMarker(board, action.army) ?? moveRefusal(scenario, view, action);
    case 'discard':
      return hasMarker(board, action.army);
    case 'remove-unit':
      return unless(fieldsOf(board)[enemyOf(side)].units.includes(action.unit), 'bad-pick');
    case 'take-hits':
      return unless(fitsPick(hitsPick(fieldsOf(board)[side]), action.struck), 'bad-pick');
    case 'retreat':
      return unless(!!retreatAlong(scenario, board, action.path), 'no-route');
    case 'pass-rest':
    case 'discard-all':
    case 'roll':
    case 'advance':
      return null;
    default:
      return own ? privateRefusal(scenario, board, own, action) : 'needs-boxes';
  }
}

function privateRefusal(scenario: Scenario, board: Board, own: Secrets, action: Action): Refusal | null {
  const side = board.active;
  switch (action.type) {
    case 'lay':
      return unless(own.hand.includes(action.card), 'not-yours');
    case 'send': {
      const { commanders } = boxIn(own, action.army);
      return (
        hasMarker(board, action.army) ??
        unless(isOwn(board, action.to) && action.to !== action.army, 'not-yours') ??
        unless(commanders.includes(action.commander), 'not-yours') ??
        unless(commanders.length > 1, 'needs-commander') ??
        unless(board.accounts[side].left >= SEND_RP, 'not-enough-rp')
      );
    }
    case 'appoint': {
      const peers = peersOf(scenario, boxIn(own, action.army), sleighOf(board, action.army).commander);
      return unless(peers.includes(action.commander), 'outranked');
    }
    case 'commit': {
      const army = committing(board);
      return commitmentRefusal(scenario, board, forceOf(board, army, boxIn(own, army)), action);
    }
    case 'upgrade':
      return (
        unless(action.units.length <= upgradesDue(scenario, board, side), 'bad-pick') ??
        unless(
          action.units.every((posting) => isUpgradable(own, action.units, posting)),
          'not-yours',
        )
      );
    case 'promote':
      return (
        unless(action.commanders.length <= promotionsDue(scenario, board, side), 'bad-pick') ??
        unless(contains(promotable(scenario, board, own), action.commanders), 'not-yours')
      );
    case 'reinforce':
      return reinforceRefusal(board, own, action.units);
    case 'assign':
      return (
        unless(own.waiting.commanders.includes(action.commander), 'not-yours') ??
        unless(sleighOf(board, action.army).supplied, 'unsupplied')
      );
    case 'raise':
      return (
        unless(contains(own.waiting.units, action.units), 'not-yours') ??
        unless(action.units.length > 0, 'needs-unit') ??
        unless(action.units.length <= MOST_UNITS, 'too-many-units') ??
        unless(newArmyCommanders(scenario, board, own).includes(action.commander), 'needs-commander') ??
        newArmyRefusal(scenario, board, action.area)
      );
    case 'garrison': {
      const { area } = sleighOf(board, action.army);
      const { units } = boxIn(own, action.army);
      return (
        unless(scenario.cities.has(area), 'not-a-city') ??
        unless(board.garrisons[area] === null, 'has-garrison') ??
        unless(units.includes(action.unit) && armOf(action.unit) === 'infantry', 'needs-infantry') ??
        unless(units.length > 1, 'needs-unit')
      );
    }
    case 'recall':
      return (
        unless(board.garrisons[sleighOf(board, action.army).area] !== null, 'no-garrison') ??
        unless(boxIn(own, action.army).units.length < MOST_UNITS, 'too-many-units')
      );
    default:
      return 'not-now';
  }
}

function isUpgradable(own: Secrets, all: readonly Posting[], { army, unit }: Posting): boolean {
  const asked = all.filter((other) => other.army === army && other.unit === unit).length;
  return isWeakened(unit) && timesIn(own.boxes[army]?.units ?? [], unit) >= asked;
}

function reinforceRefusal(board: Board, own: Secrets, postings: readonly Posting[]): Refusal | null {
  const armies = postings.map(({ army }) => army);
  const units = postings.map(({ unit }) => unit);
  return (
    unless(units.length > 0, 'needs-unit') ??
    unless(contains(own.waiting.units, units) && armies.every((army) => isOwn(board, army)), 'not-yours') ??
    unless(
      armies.every((army) => sleighOf(board, army).supplied),
      'unsupplied',
    ) ??
    unless(
      armies.every((army) => timesIn(armies, army) <= roomIn(board, own, army)),
      'too-many-units',
    )
  );
}
