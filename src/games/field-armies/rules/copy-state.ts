// Copies are spelled out, since a spread gives them many shapes, and makes every later read of one slower.
import type { Account, Battle, Battlefield, Board, Secrets, Sleigh } from './state';

export function copyBoard(board: Board): Board {
  const copy = copyUsual(board);
  if (board.earnings) copy.earnings = board.earnings;
  if (board.flotillas) copy.flotillas = board.flotillas;
  if (board.wrecked) copy.wrecked = board.wrecked;
  return copy;
}

const copyUsual = (board: Board): Board => ({
  turn: board.turn,
  phase: board.phase,
  step: board.step,
  active: board.active,
  consulting: board.consulting,
  kentucky: board.kentucky,
  control: board.control,
  depots: board.depots,
  garrisons: board.garrisons,
  sleighs: board.sleighs,
  accounts: board.accounts,
  laid: board.laid,
  discards: board.discards,
  effects: board.effects,
  pending: board.pending,
  raided: board.raided,
  ratings: board.ratings,
  gone: board.gone,
  battle: board.battle,
  losses: board.losses,
  cardVp: board.cardVp,
  grip: board.grip,
  result: board.result,
  ending: board.ending,
});

export function copySecrets({ boxes, hand, waiting, returning, commitment, reports }: Secrets): Secrets {
  const copy: Secrets = { boxes, hand, waiting, returning, commitment };
  if (reports) copy.reports = reports;
  return copy;
}

export function copySleigh(sleigh: Sleigh): Sleigh {
  const copy = copyUsualSleigh(sleigh);
  if (sleigh.note) copy.note = sleigh.note;
  return copy;
}

const copyUsualSleigh = (sleigh: Sleigh): Sleigh => ({
  id: sleigh.id,
  side: sleigh.side,
  area: sleigh.area,
  commander: sleigh.commander,
  markers: sleigh.markers,
  redoubt: sleigh.redoubt,
  supplied: sleigh.supplied,
  passing: sleigh.passing,
  seen: sleigh.seen,
});

export const copyAccount = (account: Account): Account => ({
  total: account.total,
  left: account.left,
  redoubts: account.redoubts,
  markers: account.markers,
  passed: account.passed,
  passedRest: account.passedRest,
  wonSignificantly: account.wonSignificantly,
});

export function copyBattle(battle: Battle): Battle {
  const { area, from, way, attacker, defender, fields, margin, retreat, over, prisoners } = battle;
  const copy: Battle = { area, from, way, attacker, defender, fields, margin, retreat, over };
  if (prisoners !== undefined) copy.prisoners = prisoners;
  return copy;
}

export function copyField(field: Battlefield): Battlefield {
  const { army, commanders, units, garrison, fortune, terms, hits, struck } = field;
  return { army, commanders, units, garrison, fortune, terms, hits, struck };
}
