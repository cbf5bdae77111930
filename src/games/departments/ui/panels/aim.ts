// Where a picked piece can be sent, and what a tap on a place does.
import { lastOf } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import type { Mark } from '../../../../ui/map/scene';
import { raidTurns } from '../../rules/cavalry';
import { feedingAt } from '../../rules/outlook';
import { orderRefusal } from '../../rules/refusal';
import { arrivalDays, raidMilesFrom, sailingsFrom } from '../../rules/routes';
import { DAYS, type Force } from '../../rules/state';
import { enemiesIn, routerFor, routeThrough } from '../../rules/ways';
import { dayWords } from '../force-words';
import type { Ordered, PanelProps } from '../panel-props';
import { give, moving } from './order';

/** Further places are not marked, or the map would be all discs. */
const MARKED_DAYS = 3 * DAYS;

function dayMark(context: PanelProps, area: AreaId, day: number, meetsEnemy: boolean, warn = false): Mark {
  const label = `arrives ${dayWords(context, day)}${warn ? ', with no supply' : ''}`;
  const shade = day > DAYS && !meetsEnemy ? 'second' : undefined;
  return { area, kind: meetsEnemy ? 'attack' : 'move', text: `${day}`, label, warn, shade };
}

export function marksFor(context: PanelProps, piece: Ordered): Mark[] {
  const { scenario, view, selection } = context;
  const enemies = enemiesIn(scenario, view);
  if ('ships' in piece)
    return [...sailingsFrom(scenario, view.board, piece)].map(([area, { day }]) =>
      dayMark(
        context,
        area,
        day,
        enemies.some((enemy) => enemy.area === area && enemy.ships.length > 0),
      ),
    );
  if (selection.aim === 'raid')
    return [...raidMilesFrom(scenario, piece.area, view.board)]
      .filter(([target]) => !orderRefusal(scenario, view, piece, { kind: 'raid', target }))
      .map(([area, miles]) => ({
        area,
        kind: 'attack',
        text: `${raidTurns(miles)}`,
        label: 'can be raided',
      }));
  const routeTo = routerFor(scenario, view, piece);
  return scenario.map.areas.flatMap((_, area) => {
    const route = routeTo(area);
    const day = arrivalDays(scenario, piece, route).at(-1) ?? Infinity;
    if (day > MARKED_DAYS || orderRefusal(scenario, view, piece, { kind: 'move', route })) return [];
    const meetsEnemy = enemies.some((enemy) => enemy.area === area && enemy.men !== 0);
    return dayMark(context, area, day, meetsEnemy, feedingAt(scenario, view, piece, route) === 'none');
  });
}

function sendForce(context: PanelProps, force: Force, area: AreaId): void {
  const { scenario, view, selection } = context;
  const { aim, target = area } = selection;
  if (aim === 'raid')
    return give(context, force, { type: 'order', force: force.id, order: { kind: 'raid', target: area } });
  const route = routeThrough(scenario, view, force, area, aim === 'via' ? target : area);
  const isFar = !aim && route.length > 0 && lastOf(arrivalDays(scenario, force, route)) > MARKED_DAYS;
  give(context, force, moving(force, route), isFar);
}

export function send(context: PanelProps, piece: Ordered, area: AreaId): void {
  if (!('ships' in piece)) return sendForce(context, piece, area);
  const { scenario, view, selection, select } = context;
  const sailing = sailingsFrom(scenario, view.board, piece).get(area);
  if (sailing) give(context, piece, { type: 'sail', squadron: piece.id, route: sailing.route });
  else select({ ...selection, objection: 'Ships keep to the rivers, and cannot pass an enemy fort.' });
}
