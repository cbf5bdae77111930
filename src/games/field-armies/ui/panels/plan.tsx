import { Eye, Swords } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import { goalOf } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import type { Move } from '../../rules/actions';
import { estimateOf } from '../../rules/estimates';
import { oddsOf } from '../../rules/odds';
import { previewMove } from '../../rules/move-preview';
import { likelyAttack, preferredRoute } from '../../rules/proposals';
import { refusal } from '../../rules/refusal';
import { letterOf, type Sleigh, sleighAt, type Term } from '../../rules/state';
import { unitTerms, valueOf } from '../../rules/battlefield-value';
import { costOf } from '../../rules/travel-costs';
import { capitalised, count, NATION, signed } from '../../../../ui/common/words';
import { type PlanOf, type PlanRow, present } from '../../../../ui/kit/panel-builders';
import type { Mark } from '../../../../ui/map/scene';
import { detachmentName } from '../ArmyBox';
import { enemyWords, sizeWords } from '../estimate-words';
import type { PanelProps } from '../panel-props';
import { BY_WAY, termName } from '../names';
import { REFUSALS } from '../refusals';
import { TERM_RULES } from '../rule-links';
import { arrowOf } from '../scene';

function termRow(term: Term, whose: 'you' | 'the defender'): PlanRow {
  const row = { name: termName(term), rule: TERM_RULES[term.name] };
  if (term.cancelled) return { ...row, struckOut: signed(term.cancelled), note: 'cancelled' };
  return {
    ...row,
    figure: `${signed(term.value)} to ${whose}`,
    against: (whose === 'you') !== term.value > 0,
  };
}

function defenderRow({ board, view, log, names }: PanelProps, area: number): PlanRow {
  const enemy = sleighAt(board, area);
  if (!enemy) return { name: 'Against a garrison alone' };
  // With his boxes open the player has the odds, which say it.
  const estimate = !view.own && estimateOf(view, enemy, log);
  const known = [estimate && sizeWords(estimate), board.garrisons[area] !== null && 'with a garrison'];
  const name = `Against army ${letterOf(enemy.id)}, ${names.commander(enemy.commander)}`;
  return { name, note: present(known).join(', ') };
}

/** The move about to be made. `routes` are all the ways to its target. */
export function planOf(context: PanelProps, sleigh: Sleigh, routes: readonly Move[]): PlanOf<PanelProps> {
  const { scenario, board, view, log, names, selection } = context;
  const { side, area } = sleigh;
  const move = selection.move ?? preferredRoute(scenario, board, routes, selection.way);
  const { way, path } = move;
  const goal = goalOf(move);
  const { rp, terms, joins, hunger, ...outlook } = previewMove(scenario, board, move);
  const why = refusal(scenario, view, move);
  const attack = terms && likelyAttack(scenario, view, move);
  const tone = terms ? 'attack' : 'primary';
  const verb = terms ? 'Attack' : joins === null ? 'Move' : `Join army ${letterOf(joins)}`;
  const openBoxes = () => context.openBoxes({ ...selection, move });

  const marks = (way === 'foot' ? path.slice(1) : [goal]).map((step, index): Mark => {
    const last = step === goal;
    const spent = last ? rp : costOf(scenario, board, side, way, path.slice(0, index + 2));
    const kind = last && terms ? 'attack' : 'step';
    return { area: step, kind, text: `${spent}`, label: `${spent} RP on the route`, warn: last && !!hunger };
  });
  const routeName = (route: Move) => {
    const from =
      terms && route.way === 'foot' ? ` from ${names.area(at(route.path, route.path.length - 2))}` : '';
    return `${capitalised(BY_WAY[route.way])}${from} · ${costOf(scenario, board, side, route.way, route.path)}`;
  };
  return {
    cost: rp,
    rule: terms ? 'field-armies#battle' : undefined,
    arrow: arrowOf(path, way, terms ? 'attack' : side),
    marks,
    title: `${capitalised(BY_WAY[way])} to ${names.area(goal)}`,
    aside: [<b>{rp} RP</b>, `\u00a0of\u00a0${board.accounts[side].left}`],
    note: move.detach && `Going: ${detachmentName(names, move.detach)}.`,
    chips: (routes.length > 1 ? routes : []).map((route, key) => ({
      key,
      label: routeName(route),
      chosen: route.way === way && route.path.join() === path.join(),
      select: { ...selection, move: route },
    })),
    odds: attack && {
      move,
      reckon: () => oddsOf(scenario, view, attack, log),
      against: (odds) => enemyWords(context, attack.foe, odds),
      side,
      losses: 'hits taken',
    },
    rows: terms && [
      defenderRow(context, goal),
      attack && {
        name: `Your best force: ${count(attack.commitment.units.length, 'unit')}`,
        figure: `value ${valueOf(unitTerms(attack.commitment.units))}`,
      },
      ...terms[enemyOf(side)].map((term) => termRow(term, 'the defender')),
      ...terms[side].map((term) => termRow(term, 'you')),
    ],
    remark: why === 'needs-boxes' && REFUSALS[why],
    warnings: [
      why && why !== 'needs-boxes' && REFUSALS[why],
      outlook.invadesKentucky && `Kentucky will join the ${NATION[enemyOf(side)]}.`,
      outlook.abandons && `${names.area(area)} has no garrison, and will go back to the enemy.`,
      outlook.markersLost > 0 && `${count(outlook.markersLost, 'other marker')} will be lost.`,
      outlook.losesRedoubt && 'The redoubt will be lost.',
    ],
    back: 'Back',
    // An attacker must take the device anyway, so he takes it while he can still think again.
    answer:
      why === 'needs-boxes' || (terms && !view.own)
        ? {
            label: terms ? 'Weigh the attack' : 'Open my boxes',
            tone,
            icon: Eye,
            onClick: openBoxes,
            warnsOf: move,
          }
        : { label: verb, tone, icon: terms ? Swords : undefined, refusal: why && REFUSALS[why], act: move },
  };
}
