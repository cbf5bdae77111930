// The units that are about to march, before the roll.
import { Dices, Shovel, Swords } from 'lucide-preact';
import { at, sum, toggled, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { once } from '../../../../engine/once';
import { enemyOf } from '../../../../engine/side';
import type { Action, Work } from '../../rules/actions';
import { isCautious, marcherOf, worksOf } from '../../rules/activation';
import { assaultsOf } from '../../rules/assault';
import { mayRideWith } from '../../rules/command';
import { mayRetire, pointsRolled, reachChances, winsByRoll } from '../../rules/previews';
import type { Command } from '../../rules/ready';
import { refusal } from '../../rules/refusal';
import { type LeaderId, MOST_FATIGUE, type UnitId } from '../../rules/state';
import { marchRisk } from '../../rules/straggling';
import { hexOf } from '../../rules/units';
import { has, HELD, OCCUPIED, presenceOf } from '../../rules/zones';
import { type ControlOf, type Panel, present, sheetPanel } from '../../../../ui/kit/panel-builders';
import { WideOnly } from '../../../../ui/kit/WideOnly';
import type { Mark } from '../../../../ui/map/scene';
import { UnitList } from '../Forces';
import type { PanelProps, Selection } from '../panel-props';
import { REFUSALS } from '../refusals';
import { foeNear, hidingMarks } from '../scene';
import { trayOf } from '../Tray';
import { MAY_RETIRE, percent } from '../unit-words';
import { assaultChip } from './assault';
import { hexPanel } from './hex';
import { specialLabel } from './orders';

type Chips = ControlOf<PanelProps>[];

/** The command that is open, and its units that are ticked. */
export function tickedIn(commands: readonly Command[], selection: Selection) {
  const command = commands.find(({ leader }) => leader === selection.leader) ?? at(commands, 0);
  const { picked = command.leader === null ? command.units.slice(0, 1) : command.units } = selection;
  return { ...command, picked };
}

const sameWork = (a: Work, b: Work) => JSON.stringify(a) === JSON.stringify(b);

function workWords(context: PanelProps, work: Work): string {
  if (work.type === 'dig') return 'dig';
  const label = work.type === 'burn' ? 'burn the bridge' : specialLabel(context, work).toLowerCase();
  return work.hex === undefined ? label : `${label} to ${context.names.area(work.hex)}`;
}

/** Units that run the same risk share a sentence. */
function riskWords({ scenario, view, names }: PanelProps, units: readonly UnitId[]): string {
  const words = units.map((unit) => {
    const { disorganised, loss } = marchRisk(scenario, view, unit);
    return present([
      disorganised > 0 && `${percent(disorganised)} to be disorganised`,
      loss > 0 && `${percent(loss)} to lose 1 manpower`,
      at(view.units, unit).fatigue === MOST_FATIGUE && 'and cannot attack',
    ]).join(', ');
  });
  return unique(present(words))
    .map((risk) => `${names.units(units.filter((_, nth) => words[nth] === risk))}: ${risk}.`)
    .join(' ');
}

function chanceMarks({ scenario, view }: PanelProps, chances: Map<AreaId, number>): Mark[] {
  const [own, enemy] = [
    presenceOf(scenario, view, view.active),
    presenceOf(scenario, view, enemyOf(view.active)),
  ];
  return [...chances].map(([area, chance]) => {
    const attack = has(enemy, area, OCCUPIED);
    const label = `${percent(chance)} to ${attack ? 'be able to attack' : 'reach'}`;
    const text = attack
      ? `reach ${percent(chance)}`
      : chance < 1 && !has(own, area, HELD)
        ? percent(chance)
        : '';
    return { area, kind: attack ? 'attack' : 'move', text, label, strength: attack ? chance : 0.7 * chance };
  });
}

/** The three best placed of the marchers, each with its chance to attack a hex and to win there. */
function attackWords(
  context: PanelProps,
  units: readonly UnitId[],
  leader: LeaderId | null,
  rolls: number[],
  target: AreaId,
) {
  const { scenario, view, names } = context;
  const able = units
    .map((unit) => ({
      unit,
      wins: winsByRoll(scenario, view, marcherOf(scenario, view, unit, 0, leader), rolls, target),
    }))
    .filter(({ wins }) => wins.length > 0)
    .sort((a, b) => sum(b.wins, Number) - sum(a.wins, Number))
    .slice(0, 3);
  return present([
    ...able.map(({ unit, wins }) => {
      const range = unique([Math.min(...wins), Math.max(...wins)].map(percent))
        .join('–')
        .replace('%–', '–');
      return (
        <>
          {names.unit(unit)}: {percent(wins.length / rolls.length)} to reach, then <b>{range} to win</b>
        </>
      );
    }),
    able.some(({ unit }) => mayRetire(scenario, view, { attackers: [unit], target })) && MAY_RETIRE,
  ]);
}

export function activationPanel(
  context: PanelProps,
  area: AreaId,
  commands: Command[],
  [special, laying, rides]: [Chips, Chips, Chips],
): Panel {
  const { scenario, view, names, selection, select } = context;
  const { leader, units, picked } = tickedIn(commands, selection);
  const works = (selection.works ?? []).filter(({ unit = -1 }) => picked.includes(unit));
  const joins = picked.find((unit) => unit === selection.joins);
  const kept = { area, leader, picked, works, joins };
  const workOf = (unit: UnitId) => works.find((work) => work.unit === unit);
  const marching = picked.filter((unit) => !workOf(unit));
  const here = units.filter((unit) => hexOf(view, unit) === area);
  const traced = [selection.unit, ...here, ...marching].find((unit = -1) => marching.includes(unit));

  function onTap(hex: AreaId | null): void {
    const ticked = marching.find((unit) => hexOf(view, unit) === hex);
    if (hex === null || hex === area) select(selection.target === undefined && hex === null ? {} : kept);
    else if (ticked !== undefined) select({ ...kept, area: hex });
    else if (scenario.unitsOf[view.active].some((unit) => hexOf(view, unit) === hex)) select({ area: hex });
    else select({ ...kept, unit: traced, target: hex });
  }
  const chances = once(() =>
    traced === undefined ? new Map<AreaId, number>() : reachChances(scenario, view, traced, marching, leader),
  );
  const marks = () => [...hidingMarks(context), ...chanceMarks(context, chances())];
  const legend = traced !== undefined && `Chance that ${names.unit(traced)} gets that far`;
  const assaults = (leader === null ? [] : assaultsOf(scenario, view, leader))
    .filter((assault) => leader !== null && !refusal(scenario, view, { type: 'assault', leader, ...assault }))
    .map(({ target }) => ({ target, chip: { ...assaultChip(context, area, leader, target), icon: Swords } }));

  const jobs = picked.flatMap((unit) => worksOf(scenario, view, unit));
  const digs = jobs.filter(({ type }) => type === 'dig');
  const allDig = digs.length > 0 && digs.every((dig) => works.some((work) => sameWork(work, dig)));
  const jobChip = (job: Work) => {
    const chosen = works.some((work) => sameWork(work, job));
    const others = works.filter(({ unit }) => unit !== job.unit);
    const label = `${names.unit(job.unit ?? -1)}: ${workWords(context, job)}`;
    return {
      label,
      chosen,
      select: { ...kept, more: selection.more, works: chosen ? others : [...others, job] },
    };
  };
  const rare: Chips = [
    ...jobs.filter(({ type }) => type === 'burn' || (type === 'dig' && picked.length > 1)).map(jobChip),
    ...picked.map(
      (unit) =>
        leader !== null &&
        unit !== view.leaders[leader] &&
        mayRideWith(scenario, leader, unit) && {
          label: `${names.leader(leader)} joins ${names.unit(unit)}`,
          chosen: unit === joins,
          select: { ...kept, more: true, joins: unit === joins ? undefined : unit },
        },
    ),
    ...rides,
    { label: 'About this hex', select: { ...kept, target: area, about: true } },
  ];
  const common: Chips = [
    ...jobs.filter(({ type }) => type === 'special').map(jobChip),
    ...special,
    ...assaults.map(({ chip }) => chip),
    leader !== null &&
      here.length > 0 &&
      picked.some((unit) => !here.includes(unit)) && {
        label: here.length > 1 ? 'Only this hex' : `Only ${names.units(here)}`,
        select: { ...kept, picked: here },
      },
    ...commands.map(
      (other) =>
        other.leader !== leader && {
          label: other.leader === null ? 'Without a leader' : `Under ${names.leader(other.leader)}`,
          select: { area, leader: other.leader },
        },
    ),
    digs.length > 0 && {
      label: 'Dig',
      icon: Shovel,
      chosen: allDig,
      select: { ...kept, works: allDig ? [] : digs },
    },
    ...laying,
    { label: 'More orders', select: { ...kept, more: true } },
  ];

  const action: Action =
    leader === null
      ? (works[0] ?? { type: 'march', unit: at(picked, 0) })
      : {
          type: 'lead',
          leader,
          units: marching,
          ...(works.length > 0 && { works }),
          ...(joins !== undefined && { joins }),
        };
  const refused = refusal(scenario, view, action);
  const points = marching.length > 0 ? pointsRolled(scenario, view, marching, leader) : [];
  const risks = riskWords(context, marching);
  const answer = {
    label: marching.length > 0 ? 'Roll to march' : allDig ? 'Dig in' : 'Do the work',
    icon: marching.length > 0 ? Dices : Shovel,
    act: action,
    refusal: picked.length === 0 ? 'Tick a unit first.' : refused && REFUSALS[refused],
  };

  const { target } = selection;
  if (target !== undefined) {
    const odds = attackWords(context, marching, leader, points, target);
    const chips = assaults.map((each) => each.target === target && each.chip);
    const facts = hexPanel(
      context,
      target,
      { chips, ...(odds.length > 0 && { notes: odds, warning: risks, answer }) },
      kept,
    );
    return { ...facts, legend, onTap, scene: { ...facts.scene, marks: marks() } };
  }

  const sites = works.flatMap((work) => ('hex' in work ? (work.hex ?? []) : []));
  const panel = sheetPanel(context, {
    tray: trayOf(context, units, (unit) => {
      const { disorganised, loss } = marchRisk(scenario, view, unit);
      const [work, risk, chosen] = [workOf(unit), Math.max(disorganised, loss), picked.includes(unit)];
      return {
        chosen,
        note: work ? `${work.type === 'dig' ? 'dig' : 'work'}s` : `${risk > 0 ? percent(risk) : 'no'} risk`,
        grave: !work && risk > 0,
        onClick: () => select({ ...kept, unit, picked: leader === null ? [unit] : toggled(picked, unit) }),
      };
    }),
    title: leader === null ? names.units(picked) : `${names.leader(leader)} leads`,
    aside:
      points.length > 0
        ? [<b>{`${Math.min(...points)}–${Math.max(...points)}`}</b>, ' movement points']
        : 'No march',
    hint: present([
      !risks && `${picked.length > 1 ? 'Each gains' : 'It gains'} 1 fatigue.`,
      isCautious(scenario, leader) && 'They may not attack, or come beside the enemy.',
      ...works.map(
        (work) => work.type !== 'dig' && `${names.unit(work.unit ?? -1)} will ${workWords(context, work)}.`,
      ),
      digs.some((dig) => works.some((work) => sameWork(work, dig))) && 'Digging raises the works a step.',
      leader !== null && joins !== undefined && `${names.leader(leader)} joins ${names.unit(joins)}.`,
    ]).join(' '),
    warning: risks,
    more: (
      <WideOnly>
        <UnitList scenario={scenario} view={view} units={picked} />
      </WideOnly>
    ),
    chips: selection.more ? [{ label: 'Fewer', select: kept }, ...rare] : common,
    strip: !selection.more,
    chipsAtFoot: !selection.more,
    buttons: [{ label: 'Back', select: {} }],
    answer,
  });
  return {
    ...panel,
    legend,
    onTap,
    // The map asks for this a frame after the sheet is drawn.
    get scene() {
      const lit = marks();
      const chosen = sites.map((hex): Mark => ({ area: hex, kind: 'step', text: '✓', label: 'the far end' }));
      const likely = [...chances()].flatMap(([hex, chance]) => (chance >= 0.5 ? hex : []));
      const start = traced === undefined ? area : hexOf(view, traced);
      return {
        marks: [...lit.filter((mark) => !sites.includes(mark.area)), ...chosen],
        focus: [start, ...(traced === undefined ? [...sites, foeNear(context, start)] : likely)],
      };
    },
  };
}
