import { unique } from '../../../../engine/lists';
import { upgradable } from '../../rules/experience';
import { type Secrets, sleighOf } from '../../rules/state';
import { NextFrame } from '../../../../ui/common/NextFrame';
import { count } from '../../../../ui/common/words';
import { type Panel, pickPanel } from '../../../../ui/kit/panel-builders';
import { Commanders } from '../Commander';
import { Counter } from '../Counter';
import { type PanelProps } from '../panel-props';
import { sleighName } from './common';

export function upgradesPanel(context: PanelProps, own: Secrets): Panel {
  const { scenario, board } = context;
  const units = upgradable(scenario, board, own).map((posting, id) => ({ ...posting, id }));
  return pickPanel(context, ({ picked, choice }) => {
    const counter = ({ id, unit }: (typeof units)[number]) => (
      <Counter key={id} side={board.active} unit={picked.includes(id) ? unit - 1 : unit} {...choice(id)} />
    );
    const armies = unique(units.map(({ army }) => army)).map((army) => (
      <div key={army} class="arm ruled">
        <p>
          <b>{sleighName(context, sleighOf(board, army).area)}</b>
        </p>
        <div class="pieces">{units.filter((each) => each.army === army).map(counter)}</div>
      </div>
    ));
    return {
      reading: true,
      title: 'Combat experience',
      hint:
        units.length > 0
          ? 'The marked units come to full strength. Tap others to choose them instead.'
          : 'No army has a weakened unit.',
      more: <NextFrame room={units.length > 0 ? '10rem' : undefined}>{armies}</NextFrame>,
      verb: picked.length > 0 ? `Bring ${count(picked.length, 'unit')} to full strength` : 'Carry on',
    };
  });
}

export function promotionsPanel(context: PanelProps, own: Secrets): Panel {
  const roleOf = (id: number) => {
    const army = own.boxes.findIndex((box) => box?.commanders.includes(id));
    return `At ${context.names.area(sleighOf(context.board, army).area)}`;
  };
  return pickPanel(context, ({ bounds, picked, choice }) => ({
    reading: true,
    title: 'Promotions',
    hint: 'Each marked commander will lead one more unit in battle. The enemy learns who, but not where he serves.',
    more: (
      <NextFrame room="10rem">
        <Commanders
          context={context}
          ids={bounds.pool.map(({ id }) => id)}
          propsOf={(id) => ({ role: roleOf(id), ...choice(id) })}
        />
      </NextFrame>
    ),
    undo: 'button',
    verb: picked.length > 0 ? `Promote ${count(picked.length, 'commander')}` : 'Carry on',
  }));
}
