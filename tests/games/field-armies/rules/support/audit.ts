import { SIDES } from '../../../../../src/engine/side';
import type { Scenario } from '../../../../../src/games/field-armies/rules/scenario';
import type { State } from '../../../../../src/games/field-armies/rules/state';

const MOST_SLEIGHS = { union: 10, confederate: 8 };

function ok(holds: unknown, fault: string): void {
  if (!holds) throw new Error(fault);
}

/** Throws unless the state keeps every limit. It runs after each action of many games, so it avoids `expect`. */
export function audit(scenario: Scenario, { board, secrets }: State): void {
  const battle = board.battle?.over ? null : board.battle;
  const occupied: number[] = [];
  const posted: number[] = [];
  const post = (commander: number, side: string) => {
    ok(scenario.commanders[commander].side === side, 'a commander serves the enemy');
    if (commander === scenario.standIns.union || commander === scenario.standIns.confederate) return;
    ok(!posted.includes(commander), 'a commander is in two places');
    ok(!board.gone.includes(commander), 'a commander who has gone still serves');
    posted.push(commander);
  };

  for (const side of SIDES) {
    const { boxes, waiting, returning } = secrets[side];
    ok(board.accounts[side].left >= 0, 'RP are overspent');
    let sleighs = 0;
    boxes.forEach((box, id) => {
      const sleigh = board.sleighs[id];
      ok(!!box === (sleigh?.side === side), 'a sleigh and its box have parted');
      if (!box || !sleigh) return;
      sleighs += 1;
      const field = battle?.fields?.[side];
      const units = box.units.length + (field?.army === id && !field.struck ? field.units.length : 0);
      ok(units >= 1 && units <= 12, 'an army is empty, or too large');
      ok(box.commanders.includes(sleigh.commander), 'an army lacks its commander');
      ok(
        box.commanders.length === 1 || !box.commanders.includes(scenario.standIns[side]),
        'a stand-in lingers',
      );
      for (const commander of box.commanders) {
        ok(
          scenario.commanders[commander].scr <= scenario.commanders[sleigh.commander].scr,
          'a commander is outranked',
        );
        post(commander, side);
      }
      ok(board.control[sleigh.area] === side, 'an army does not hold its own area');
      ok(sleigh.markers === 0 || (sleigh.markers > 0 && board.phase === 'movement'), 'markers are astray');
      if (sleigh.passing) return ok(battle, 'two armies share an area outside a battle');
      ok(!occupied.includes(sleigh.area), 'two armies share an area');
      occupied.push(sleigh.area);
    });
    ok(sleighs <= MOST_SLEIGHS[side], 'too many sleighs');
    for (const commander of waiting.commanders) post(commander, side);
    for (const { commander } of returning) post(commander, side);
  }
  ok(
    board.depots.every((area, index) => scenario.cities.has(area) && board.depots.indexOf(area) === index),
    'a depot is astray',
  );
}
