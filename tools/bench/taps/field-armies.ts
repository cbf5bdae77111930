// A field army game's orders, each by the fewest taps.
import { isDeepStrictEqual } from 'node:util';
import { at, best, lastOf, without } from '../../../src/engine/lists';
import { capitalised } from '../../../src/engine/words';
import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import type { Action, Move } from '../../../src/games/field-armies/rules/actions';
import { boxWithout } from '../../../src/games/field-armies/rules/boxes';
import { BY_WAY, namesOf, unitName } from '../../../src/games/field-armies/rules/names';
import { placing, preferredRoute, safestRetreats } from '../../../src/games/field-armies/rules/proposals';
import { garrisonsForAll } from '../../../src/games/field-armies/rules/quick-answers';
import { suggestedPostings } from '../../../src/games/field-armies/rules/reinforcements';
import { movesFor, routesFor } from '../../../src/games/field-armies/rules/routes';
import type { Scenario } from '../../../src/games/field-armies/rules/scenario';
import {
  type Box,
  boxIn,
  letterOf,
  sleighOf,
  sleighsOf,
  type View,
} from '../../../src/games/field-armies/rules/state';
import { suggestedAssignments } from '../../../src/games/field-armies/rules/suggested-assignments';
import { isWeakened } from '../../../src/games/field-armies/rules/units';
import type { Entry, Order } from './script';
import { type Control, find, only, press, type Sight, type Tap } from './sight';

const approachOf = ({ path }: Move) => at(path, path.length - 2);

const routesLike = (scenario: Scenario, view: View, { army, detach, path }: Move) =>
  movesFor(scenario, view, army, detach).filter((route) => lastOf(route.path) === lastOf(path));

function offered(scenario: Scenario, view: View, action: Action): Action[] {
  const { board, own } = view;
  if (action.type === 'move') {
    const routes = routesLike(scenario, view, action);
    const usual = preferredRoute(scenario, board, routes, action.way);
    const same = routes.filter(({ way }) => way === action.way);
    return [
      best(same, (route) => 2 * Number(approachOf(route) === approachOf(action)) + Number(route === usual))!,
    ];
  }
  if (action.type === 'retreat') {
    const { path } = safestRetreats(scenario, board).find(({ area }) => area === lastOf(action.path))!;
    return [{ type: 'retreat', path }];
  }
  if (action.type === 'raise')
    return placing(
      scenario,
      board,
      own!,
      { units: [...action.units], commanders: commandersFor(view, action) },
      action.area,
    );
  if (action.type !== 'reinforce' && action.type !== 'assign')
    return action.type === 'appoint' ? [] : [action];
  const units = suggestedPostings(scenario, board, own!);
  const suggested = [
    ...(units.length > 0 ? [{ type: 'reinforce', units } as const] : []),
    ...suggestedAssignments(scenario, board, own!),
  ];
  return suggested.length > 0 ? suggested : [{ type: 'pass' }];
}

/** A new army needs no commander picked for it, unless he is among those that wait. */
const commandersFor = ({ own }: View, { commander }: { commander: number }) =>
  own!.waiting.commanders.filter((id) => id === commander);

function tap(scenario: Scenario, sight: Sight, orders: readonly Order<FieldArmyTypes>[]): Tap | undefined {
  const { action, view } = at(orders, 0);
  const { board, own } = view;
  const names = namesOf(scenario);
  const onMap = (area: number): Tap => ({ kind: 'picking', area: at(scenario.map.areas, area).id });
  const [chips, buttons] = ['chip', 'button'].map((wanted) => only(sight, ({ shape }) => shape === wanted));
  const chipOf = (army: number) => `${letterOf(army)} · `;
  const namesIn = ({ units, commanders }: Box) => [
    ...units.map((unit) => capitalised(unitName(unit))),
    ...commanders.map(names.commander),
  ];
  /** The first of a box's pieces that is not yet among these. */
  const missing = (box: Box, among: readonly Control[]) =>
    without(
      namesIn(box),
      among.flatMap(({ name }) => namesIn(box).find((each) => name.startsWith(each)) ?? []),
    )[0];

  function open(army: number): Tap | undefined {
    if (sight.title.startsWith(`Army ${letterOf(army)}`)) return undefined;
    const { area } = sleighOf(board, army);
    const other = sleighsOf(board, board.active).find(({ id }) =>
      sight.title.startsWith(`Army ${letterOf(id)}`),
    );
    const wouldMarch =
      other && routesFor(scenario, board, other.id).some(({ path }) => lastOf(path) === area);
    return (
      press(chips, 'picking', chipOf(army)) ?? (wouldMarch ? press(buttons, 'picking', 'Back') : onMap(area))
    );
  }

  function split(army: number, detach: Box): Tap | undefined {
    const [stays, goes] = ['stays', 'moves'].map((verb) =>
      only(sight, ({ within }) => within.endsWith(verb)),
    );
    if (!find(sight, 'Swap')) return open(army) ?? press(buttons, 'picking', 'Split');
    if (goes.controls.length === namesIn(detach).length && !missing(detach, goes.controls))
      return press(sight, 'confirming', 'Choose where');
    const rest = boxWithout(boxIn(own!, army), detach);
    const next = missing(namesIn(rest).length + 1 < namesIn(detach).length ? rest : detach, goes.controls);
    return next ? press(stays, 'picking', next) : press(sight, 'picking', 'Swap');
  }

  function march(move: Move): Tap | undefined {
    const goal = lastOf(move.path);
    if (!sight.title.endsWith(` to ${names.area(goal)}`)) {
      if (move.detach) return find(sight, 'Change the split') ? onMap(goal) : split(move.army, move.detach);
      // The last army with a marker may have its moves on the map already, by its first way.
      const routes = routesFor(scenario, board, move.army);
      const isMarked =
        sight.legend.includes('to attack') &&
        sight.title.endsWith(' to move') &&
        routes.some(({ way, path }) => way === routes[0].way && lastOf(path) === goal);
      if (sight.drags && !isMarked) {
        const from = at(scenario.map.areas, at(move.path, 0)).id;
        return { kind: 'picking', from, area: at(scenario.map.areas, goal).id };
      }
      return (isMarked ? undefined : open(move.army)) ?? onMap(goal);
    }
    const way = capitalised(BY_WAY[move.way]);
    const route = find(chips, `${way} from ${names.area(approachOf(move))}`) ?? find(chips, `${way} ·`);
    return route && !route.chosen
      ? { kind: 'picking', control: route }
      : press(buttons, 'confirming', /^(Attack|Move|Join army)/);
  }

  /** An area's chip may give the order at once, or only choose the area. */
  const site = (area: number, verb: string) =>
    press(buttons, 'confirming', verb) ??
    press(chips, 'ordering', `${verb} ${names.area(area)}`) ??
    press(chips, 'picking', names.area(area)) ??
    onMap(area);

  switch (action.type) {
    case 'lay':
      return (
        press(
          sight,
          sight.controls.some(({ chosen, shape }) => chosen && shape === 'event-card')
            ? 'confirming'
            : 'ordering',
          `Lay “${names.card(action.card)}`,
        ) ?? press(sight, 'picking', names.card(action.card))
      );
    case 'raid':
      return site(action.area, 'Burn');
    case 'sack':
      return press(buttons, 'confirming', 'Sack') ?? press(chips, 'picking', chipOf(action.army));
    case 'redoubt':
      return site(action.area, 'Build at');
    case 'depot':
      return site(action.area, 'Open at');
    case 'remove-depot':
      return site(action.area, 'Close');
    case 'marker': {
      const bare = sleighsOf(board, board.active).filter(({ markers }) => markers === 0);
      const next = orders.slice(0, bare.length).map(({ action }) => action);
      const inEach = bare.every(({ id }) => next.some((each) => each.type === 'marker' && each.army === id));
      return (
        (inEach ? press(chips, 'ordering', 'One each') : undefined) ??
        press(chips, 'ordering', chipOf(action.army))
      );
    }
    case 'pass':
    case 'pass-rest': {
      if (board.step === 'advance') return press(sight, 'battle', 'Stay');
      const building = orders.slice(
        0,
        orders.findIndex(({ view }) => view.board.phase === 'movement'),
      );
      const all = building.every(({ action }) => action.type === 'pass')
        ? press(sight, 'ending', 'Pass the rest')
        : undefined;
      return all ?? press(buttons, 'ending', /^(Pass|Pay|No more markers|Done|End my turn)/);
    }
    case 'move':
      return march(action);
    case 'send': {
      if (!find(sight, 'Close') || find(sight, 'Send commander'))
        return open(action.army) ?? press(sight, 'picking', 'Send commander');
      const control = [names.commander(action.commander), chipOf(action.to)]
        .map((words) => find(sight, words))
        .find((each) => each && !each.chosen);
      return control
        ? { kind: 'picking', control }
        : (press(buttons, 'ordering', `Send to ${chipOf(action.to)}`) ??
            press(buttons, 'confirming', 'Send '));
    }
    case 'discard':
      return open(action.army) ?? press(buttons, 'ordering', /^Discard$/);
    case 'discard-all':
      return (
        press(sight, 'confirming', /^Discard \d/) ??
        press(sight, 'ending', 'Discard all') ??
        press(buttons, 'ending', 'Back')
      );
    case 'commit':
      return press(sight, 'battle', 'Commit');
    case 'roll':
      return press(sight, 'battle', 'Roll');
    case 'remove-unit':
      return (
        press(buttons, 'battle', new RegExp(`^Keep out.*${unitName(action.unit)}`)) ??
        press(
          only(sight, ({ shape }) => shape === 'piece'),
          'battle',
          new RegExp(`^${capitalised(unitName(action.unit))}$`),
        )
      );
    case 'take-hits':
      return press(sight, 'battle', /take \d+ hit/i);
    case 'retreat': {
      const name = names.area(lastOf(action.path));
      return (
        press(buttons, 'battle', `To ${name}`) ??
        press(chips, 'battle', name) ??
        press(sight, 'battle', 'Choose ')
      );
    }
    case 'advance':
      return press(buttons, 'battle', /^(Advance|Into )/);
    case 'upgrade':
    case 'promote':
      return press(buttons, 'confirming', /^(Bring|Promote)/);
    case 'raise': {
      const pieces = { units: [...action.units], commanders: commandersFor(view, action) };
      const next = missing(pieces, only(sight, ({ chosen, shape }) => chosen && shape !== 'chip').controls);
      if (next)
        return press(
          only(sight, ({ chosen }) => !chosen),
          'picking',
          next,
        );
      return press(buttons, 'confirming', `Raise at ${names.area(action.area)}`) ?? onMap(action.area);
    }
    case 'reinforce':
    case 'assign':
      return press(sight, 'confirming', 'As suggested');
    case 'garrison':
    case 'recall': {
      const wanted = orders.slice(
        0,
        orders.findIndex(({ action }) => action.type === 'pass'),
      );
      const all = garrisonsForAll(scenario, view);
      const inEach = all.every((each) => wanted.some(({ action }) => isDeepStrictEqual(action, each)));
      if (inEach && all.length === wanted.length && find(sight, 'One in each'))
        return press(sight, 'ordering', 'One in each');
      const row = only(sight, ({ within }) => within === names.area(sleighOf(board, action.army).area));
      return press(
        row,
        'ordering',
        'unit' in action ? `Leave ${isWeakened(action.unit) ? 'weakened' : 'full'}` : 'Take back',
      );
    }
    default:
      return undefined;
  }
}

export const fieldArmies: Entry<FieldArmyTypes> = {
  fields:
    'board secrets union confederate turn step active accounts left markers sleighs area redoubt depots garrisons boxes waiting units commanders hand'.split(
      ' ',
    ),
  offered,
  tap,
};
