import { Factory, FastForward, Mail, Tent, Users } from 'lucide-preact';
import { at } from '../../../engine/lists';
import { capitalised, count } from '../../../ui/common/words';
import type { Page } from '../../../ui/kit/Pages';
import { Chips, factsLine } from '../../../ui/kit/panel-builders';
import { Section } from '../../../ui/kit/Section';
import { forcesOf, ledForces, menIn, menOf } from '../rules/forces';
import { citiesOf } from '../rules/scenario';
import type { Department } from '../rules/state';
import { correspondentsIn, Dispatches } from './Dispatches';
import { orderWords, stateWords, troopsWords } from './force-words';
import { forceName, menName, shipsName } from './names';
import { type PanelProps, picking, pieceName } from './panel-props';
import { Production } from './Production';
import { inOrder, idleIn } from './scene';
import { CarryOn, Delegating } from './sealing';

interface Props {
  context: PanelProps;
  department: Department;
}

function Forces({ context, department: { id, transports } }: Props) {
  const { view, names, select, openPage } = context;
  const forces = inOrder(forcesOf(view, id));
  const pieces = [...forces, ...view.squadrons.filter(({ department }) => department === id)];
  return (
    <Section title={names.department(id)}>
      <p class="soft">{`${menName(menIn(forces))} men · ${count(transports, 'transport')}`}</p>
      {pieces.map((piece) => {
        const force = 'ships' in piece ? undefined : piece;
        function show() {
          openPage(null);
          select(picking(piece));
        }
        return (
          <button key={piece.id} type="button" class="force-row" onClick={show}>
            <b>{`${capitalised(pieceName(piece))} at ${names.area(piece.area)}`}</b>
            <b>{force && menName(menOf(force))}</b>
            <span class={force && idleIn(view).includes(force) ? 'attack-ink' : undefined}>
              {factsLine([orderWords(context, piece), ...(force ? stateWords(context, force) : [])])}
            </span>
            <span class="note">{'ships' in piece ? shipsName(piece.ships) : troopsWords(piece)}</span>
          </button>
        );
      })}
    </Section>
  );
}

function Headquarters({ context, department: { id: department, headquarters, muster } }: Props) {
  const { scenario, view, names } = context;
  const { recruits } = scenario.campaign.sides[at(scenario.departments, department).side];
  const posts = [null, ...ledForces(view, department)].map((force) => ({
    label: force ? `With ${forceName(force)}` : 'In a city',
    chosen: headquarters === (force?.id ?? null),
    act: { type: 'headquarters', department, at: force?.id ?? null } as const,
  }));
  const cities = citiesOf(scenario, view.board, department).map((area, place) => ({
    label: names.area(area),
    chosen: muster === null ? place === 0 : muster === area,
    act: { type: 'muster', department, area } as const,
  }));
  const late = correspondentsIn(context).length > 0 ? ', but dispatches reach you a turn later' : '';
  return (
    <Section title={names.department(department)}>
      <p>With a force, headquarters learns its general’s temperament from one choice{late}.</p>
      <Chips context={context} controls={posts} label="Headquarters" />
      {Object.keys(recruits).length > 0 && cities.length > 0 && (
        <>
          <p>Recruits muster at:</p>
          <Chips context={context} controls={cities} label="Muster" />
        </>
      )}
    </Section>
  );
}

export function pagesOf(context: PanelProps): Page[] {
  const { scenario, view, drafting } = context;
  const { departments } = view;
  const each = (Part: typeof Forces) =>
    departments.length > 0 &&
    departments.map((own) => <Part key={own.id} context={context} department={own} />);
  const produces = departments.some(
    ({ id }) => Object.keys(scenario.campaign.sides[at(scenario.departments, id).side].yields).length > 0,
  );
  return [
    { name: 'Forces', icon: Users, body: each(Forces) },
    { name: 'Production', icon: Factory, body: produces && each(Production) },
    {
      name: 'Dispatches',
      icon: Mail,
      body: correspondentsIn(context).length > 0 && <Dispatches context={context} />,
    },
    {
      name: 'Headquarters',
      icon: Tent,
      body: drafting && [<Delegating context={context} />, each(Headquarters)],
    },
    { name: 'Carry on', icon: FastForward, body: drafting && <CarryOn context={context} /> },
  ];
}
