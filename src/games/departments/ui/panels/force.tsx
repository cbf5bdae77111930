// A picked force or squadron. The next tap on the map is its order.
import { type AreaId, distancesFrom } from '../../../../engine/map';
import { once } from '../../../../engine/once';
import { capitalised } from '../../../../ui/common/words';
import { Chips, type ControlOf, factsLine, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { Instruction, Refusal } from '../../rules/actions';
import { isCavalry, isGarrison, menOf } from '../../rules/forces';
import { besiegedBy } from '../../rules/outlook';
import { instructionRefusal } from '../../rules/refusal';
import { type Force, type View, WORKS } from '../../rules/state';
import { orderWords, stateWords } from '../force-words';
import { ForceDialog } from '../ForceDialog';
import { menName, shipsName } from '../names';
import { objectionTo, type Ordered, type PanelProps, picking, pieceName, pieceWith } from '../panel-props';
import { STEP_RULES } from '../rule-links';
import { idleIn, inOrder, orderArrows } from '../scene';
import { marksFor, send } from './aim';
import { give, moving, orderSpec } from './order';

/** Those that can move come first. */
export function piecesAt({ forces, squadrons }: View, area: AreaId): Ordered[] {
  const here = inOrder(forces.filter((force) => force.area === area && force.away === 0));
  const ships = squadrons.filter((squadron) => squadron.area === area);
  return [...here.filter((force) => !isGarrison(force)), ...ships, ...here.filter(isGarrison)];
}

const canMove = (piece: Ordered) => 'ships' in piece || !isGarrison(piece);

export function pickedIn({ view, selection }: PanelProps): Ordered | undefined {
  const here = selection.area === undefined ? [] : piecesAt(view, selection.area);
  return (
    here.find(({ id }) => id === selection.piece) ??
    here.find((piece) => idleIn(view).some(({ id }) => id === piece.id)) ??
    here[0]
  );
}

/** A work that is refused for any other reason is offered, and a tap says why. */
const POINTLESS: readonly (Refusal | null)[] = ['garrison', 'nothing-to-do', 'not-held', 'besieged'];

function forceChips(context: PanelProps, force: Force): ControlOf<PanelProps>[] {
  const { scenario, view } = context;
  const { id, order } = force;
  const works = WORKS.map((work) => {
    const told: Instruction = { type: 'order', force: id, order: { kind: 'work', work } };
    const chosen = order?.kind === 'work' && order.work === work;
    const isOffered = !POINTLESS.includes(instructionRefusal(scenario, view, told));
    return isOffered && { label: capitalised(work), chosen, onClick: () => give(context, force, told) };
  });
  const raids = isCavalry(force) && !isGarrison(force);
  const besieges = !order && !isGarrison(force) && besiegedBy(view, force);
  return [
    besieges && { label: 'Starve or assault…', select: { ordered: id } },
    raids && { label: 'Raid', select: { ...picking(force), aim: 'raid' } },
    ...works,
  ];
}

function chipsFor(context: PanelProps, piece: Ordered, others: readonly Ordered[]): ControlOf<PanelProps>[] {
  const { id } = piece;
  const isAfloat = 'ships' in piece;
  const halt: Instruction = isAfloat
    ? { type: 'sail', squadron: id, route: [] }
    : { type: 'order', force: id, order: null };
  const isGoing = isAfloat ? piece.route.length > 0 : !!piece.order;
  const joins = others.map((other) => {
    const join: Instruction = isAfloat
      ? { type: 'combine', squadron: id, into: other.id }
      : { type: 'merge', force: id, into: other.id };
    const isForeign = !isAfloat && !('ships' in other) && other.department !== piece.department;
    const objection = 'They are in different departments. First give one to the other’s, under More orders.';
    const onClick = () =>
      isForeign
        ? context.select({ ...picking(piece), objection })
        : context.actAndSelect(join, picking(other));
    return (
      (isForeign || !objectionTo(context, join)) && {
        key: other.id,
        label: `Join ${pieceName(other)}`,
        onClick,
      }
    );
  });
  return [
    isGoing && { label: 'Review order', select: { ordered: id } },
    isGoing && !objectionTo(context, halt) && { label: 'Halt', act: halt },
    ...(isAfloat ? [] : forceChips(context, piece)),
    ...joins,
  ];
}

const ASKS = { raid: 'Tap the place to raid.', via: 'Tap a place to pass through on the way.' };

export function piecePanel(context: PanelProps, piece: Ordered): Panel {
  const { scenario, view, names, selection, select } = context;
  const { aim, proposed, objection } = selection;
  const { area } = piece;
  const force = 'ships' in piece ? undefined : piece;
  const here = piecesAt(view, area);
  const before = pieceWith(context, selection.before);

  function onTap(tapped: AreaId | null): void {
    if (tapped === null) return select({});
    // A second tap on the place goes on to its next piece.
    if (tapped === area) return select(picking(here[(here.indexOf(piece) + 1) % here.length] ?? piece));
    if (!canMove(piece)) return select({ area: tapped });
    if (!aim && piecesAt(view, tapped).some(canMove)) return select({ area: tapped, before: piece.id });
    send(context, piece, tapped);
  }

  if (force && proposed)
    return sheetPanel(context, {
      ...orderSpec(context, { ...force, order: { kind: 'move', route: proposed } }),
      onTap,
      buttons: [{ label: 'Back', select: picking(force) }],
      answer: {
        label: 'Give the order',
        onClick: () => context.actAndSelect(moving(force, proposed), { ordered: force.id }),
      },
    });

  const fleets = here.filter((each) => 'ships' in each).length;
  const tabs = here.map((each) => ({
    key: each.id,
    label:
      'ships' in each && fleets > 1
        ? shipsName(each.ships)
        : capitalised(pieceName(each).replace('the ', '')),
    chosen: each === piece,
    select: { ...picking(each), before: before?.id },
  }));
  const facts = factsLine([
    orderWords(context, piece),
    ...(force ? stateWords(context, force) : []),
    view.departments.length > 1 && names.shortDepartment(piece.department),
  ]);
  const panel = sheetPanel(context, {
    title: `${capitalised(pieceName(piece))} at ${names.area(area)}`,
    aside: <b>{'ships' in piece ? shipsName(piece.ships) : `${menName(menOf(piece))} men`}</b>,
    tray: here.length > 1 && <Chips context={context} controls={tabs} strip label="Here" />,
    hint: aim ? ASKS[aim] : `${facts}.${canMove(piece) ? ' Tap where to go.' : ''}`,
    objection,
    chips: aim ? [] : chipsFor(context, piece, here),
    strip: true,
    buttons: [
      aim ? { label: 'Back', select: picking(piece) } : { label: 'Close', select: {} },
      force && !aim && { label: 'More orders', select: { ...picking(force), dialog: true } },
    ],
    answer: before && { label: `Send ${pieceName(before)} here`, onClick: () => send(context, before, area) },
    dialog: force && selection.dialog && <ForceDialog context={context} force={force} />,
    legend: canMove(piece) && (aim === 'raid' ? 'Turns away' : 'Days to arrive, 14 to a turn'),
    rule: force ? (aim === 'raid' ? STEP_RULES.cavalry : STEP_RULES.orders) : STEP_RULES.squadrons,
    onTap,
  });
  // The routes are found a frame after the sheet is drawn.
  const scene = once(() => ({
    marks: canMove(piece) ? marksFor(context, piece) : [],
    arrows: orderArrows(scenario, view, piece),
    named: [area],
    focus: [...distancesFrom(scenario.map, area).entries()].flatMap(([each, links]) =>
      links <= 2 ? each : [],
    ),
  }));
  return {
    ...panel,
    onDrop: (to) => (to === area ? select(picking(piece)) : send(context, piece, to)),
    get scene() {
      return scene();
    },
  };
}
