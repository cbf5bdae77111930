// Orders that belong to no stack, and that only some campaigns have: a call, a rush and a pontoon.
import { FastForward, Waves } from 'lucide-preact';
import { at } from '../../../../engine/lists';
import { approachDue, type ApproachMarch, rushCanPay, rushWords } from '../../rules/special/approach-march';
import { callWords } from '../../rules/special/calls';
import { siteName } from '../../rules/special/crossings';
import {
  isUnderFire,
  PONTOON_CAP,
  pontoonRefusal,
  pontoonsDue,
  pontoonsLeft,
  UNDER_FIRE,
} from '../../rules/special/pontoons';
import { ledger } from '../../rules/victory';
import { dueOn } from '../../rules/words';
import { count, halves } from '../../../../ui/common/words';
import { type ControlOf, type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import { offered, type PanelProps } from '../panel-props';
import { REFUSALS } from '../refusals';
import { tokenOf } from '../tokens';
import { Tray } from '../Tray';

const NOT_NOW = { label: 'Not now', select: {} };

const callsOpen = ({ scenario, choices }: PanelProps) =>
  scenario.calls.filter((call) => offered(choices, 'call').some(({ block }) => block === call.block));

export function callButton(context: PanelProps): ControlOf<PanelProps> {
  const [call, other] = callsOpen(context);
  if (!call) return null;
  const [label, note] = other ? ['Call up', 'for VP'] : [call.title, `call for ${halves(call.vp)} VP`];
  return { label, note, select: { confirming: 'call', blocks: [call.block] } };
}

export function callPanel(context: PanelProps): Panel {
  const { scenario, view, selection, select } = context;
  const calls = callsOpen(context);
  const call = calls.find(({ block }) => block === selection.blocks?.[0]) ?? at(calls, 0);
  const score = ledger(scenario, view).totals[call.side];
  const turnsLeft = scenario.campaign.turns - view.turn;
  const vp = `${halves(call.vp)} VP`;
  return sheetPanel(context, {
    scene: { named: call.areas, focus: call.areas },
    tray: (
      <Tray
        tokens={calls.map(({ block }) => tokenOf(scenario, block, at(scenario.units, block).sp))}
        chosen={[call.block]}
        onTap={(block) => select({ confirming: 'call', blocks: [block] })}
      />
    ),
    title: `Call ${call.title}?`,
    aside: <b>{vp}</b>,
    hint: [
      `${callWords(scenario, call)} `,
      call.toEnemy
        ? `The enemy scores ${vp}.`
        : `Your score goes from ${halves(score)} to ${halves(score - call.vp)}.`,
      turnsLeft < 6 && !call.takes && (
        <b class="attack-ink">
          {' '}
          A die says how many turns it takes to come, so more than {turnsLeft} is too late.
        </b>
      ),
    ],
    buttons: [NOT_NOW],
    answer: { label: `Give ${call.toEnemy ? 'him' : 'up'} ${vp}`, act: { type: 'call', block: call.block } },
  });
}

export function rushChip({ scenario, view, choices }: PanelProps): ControlOf<PanelProps> {
  if (offered(choices, 'rush').length === 0 || !rushCanPay(scenario, view)) return null;
  return {
    label: `Rush ${scenario.approachMarch?.title}`,
    icon: FastForward,
    select: { confirming: 'rush' },
  };
}

export function rushPanel(context: PanelProps, rule: ApproachMarch): Panel {
  const { scenario, view } = context;
  return sheetPanel(context, {
    rule: 'blocks#burnside-1862',
    scene: { named: [at(scenario.units, at(rule.blocks, 0)).area] },
    title: `Rush ${rule.title}?`,
    aside: `Due ${dueOn(scenario, approachDue(scenario, view))}`,
    hint: rushWords(rule),
    buttons: [NOT_NOW],
    answer: { label: 'Rush it', act: { type: 'rush' } },
  });
}

export function pontoonChip({ scenario, view }: PanelProps): ControlOf<PanelProps> {
  if (pontoonRefusal(scenario, view) === 'no-pontoons') return null;
  const due = pontoonsDue(scenario, view);
  const label = due > view.turn ? `Pontoons: turn ${due}` : 'Lay a pontoon';
  return due <= scenario.campaign.turns && { label, icon: Waves, select: { confirming: 'bridge' } };
}

export function pontoonPanel(context: PanelProps): Panel {
  const { scenario, view, choices, selection, select } = context;
  const sites = offered(choices, 'bridge').map((act) => ({ act, ...at(scenario.crossings, act.crossing) }));
  const picked = sites.find(({ act }) => act.crossing === selection.crossing);
  const site = picked ?? sites[0];
  const choosing = (each: typeof site) => ({ confirming: 'bridge', crossing: each?.act.crossing }) as const;
  const refusal = pontoonRefusal(scenario, view);
  const banks = (picked ? [picked] : sites).flatMap(({ ends }) => ends);
  const held = (bank: number) => Number(view.control[bank] === view.active);
  const hint = () => {
    if (refusal) return refusal === 'too-little-cap' ? 'There is no CAP left.' : REFUSALS[refusal];
    if (!site) return 'No crossing has a bank that is in supply.';
    if (isUnderFire(scenario, view.stacks, site.act.crossing))
      return `The enemy holds the far bank, so you must roll ${UNDER_FIRE} or less to lay it.`;
    return site.ford ? 'This ford will carry wagons, and stay open in rain.' : 'Either side may then cross.';
  };
  return sheetPanel(context, {
    spending: site ? PONTOON_CAP : 0,
    rule: 'blocks#rivers-and-pontoons',
    scene: {
      named: banks,
      focus: banks.length > 0 ? banks : undefined,
      arrows: site ? [{ path: site.ends.toSorted((a, b) => held(b) - held(a)), tone: view.active }] : [],
    },
    // Each tap on a bank goes on to its next crossing.
    onTap: (area) => {
      const near = sites.filter(({ ends }) => area !== null && ends.includes(area));
      select(choosing(near[near.findIndex((each) => each === site) + 1] ?? near[0]));
    },
    title: 'Lay a pontoon',
    aside: `${count(pontoonsLeft(scenario, view), 'pontoon')} left`,
    hint: hint(),
    chips: sites.map((each) => ({
      label: siteName(scenario, each),
      chosen: each === site,
      select: choosing(each),
    })),
    strip: true,
    buttons: [NOT_NOW],
    answer: { label: 'Lay it', note: `${PONTOON_CAP} CAP`, refusal: !site && hint(), act: site?.act },
  });
}
