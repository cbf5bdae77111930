// The orders that a force seldom needs.
import { useState } from 'preact/hooks';
import { at, toggled, unique } from '../../../engine/lists';
import { Dialog } from '../../../ui/common/Dialog';
import { Options } from '../../../ui/common/Options';
import { capitalised, listOf } from '../../../ui/common/words';
import { Buttons } from '../../../ui/kit/Controls';
import { Chips, factsLine, present } from '../../../ui/kit/panel-builders';
import { Rows, Section } from '../../../ui/kit/Section';
import type { Instruction } from '../rules/actions';
import { commanderOf, EXPERIENCE, experienceOf, forcesOf, menOf, nextIdOf, theOne } from '../rules/forces';
import { HABITS } from '../rules/generals';
import { teamMatesOf } from '../rules/scenario';
import { type Force, type General, type Id, STANCES, TEMPERAMENTS } from '../rules/state';
import { RELIEF_TURNS } from '../rules/turn';
import { troopsWords } from './force-words';
import { forceName, menName, STANCE } from './names';
import { objectionTo, type PanelProps, picking } from './panel-props';

interface Props {
  context: PanelProps;
  force: Force;
}

/** A chip that gives an instruction and leaves the dialog open, if the rules allow it. */
const chipFor = (context: PanelProps, label: string, told: Instruction, chosen?: boolean, key?: number) =>
  !objectionTo(context, told) && {
    label,
    chosen,
    key,
    onClick: () => context.actAndSelect(told, context.selection),
  };

const experienceName = (each: { battles: number }) => at(EXPERIENCE, experienceOf(each) + 1);

function Stance({ context, force, commander }: Props & { commander: General }) {
  const { name, temperament: known } = commander;
  const rows = TEMPERAMENTS.map((temperament) => {
    const { attack, stand } = HABITS[temperament];
    const value = `attacks at ${attack.join(':')}, stands at ${stand.join(':')}`;
    return { label: capitalised(temperament), value, bold: temperament === known };
  });
  return (
    <Section title="Stance">
      <Options
        label="Stance"
        options={STANCES}
        nameOf={capitalised}
        chosen={force.stance}
        onChoose={(stance) =>
          context.actAndSelect({ type: 'stance', force: force.id, stance }, context.selection)
        }
      />
      <p role="status">
        {name} will {STANCE[force.stance]}.{' '}
        {force.stance === 'discretion' &&
          (known ? `He is ${known}.` : 'You do not yet know which of these he is:')}
      </p>
      {force.stance === 'discretion' && <Rows rows={rows} soft />}
    </Section>
  );
}

function Detach({ context, force }: Props) {
  const [brigades, pick] = useState<readonly Id[]>([]);
  const isMixed = unique(force.brigades.map(experienceOf)).length > 1;
  const chips = force.brigades.map((brigade) => ({
    key: brigade.id,
    label: capitalised(
      present([isMixed && experienceName(brigade), brigade.rifled && 'rifled', brigade.arm]).join(' '),
    ),
    count: menName(brigade.men),
    chosen: brigades.includes(brigade.id),
    onClick: () => pick(toggled(brigades, brigade.id)),
  }));
  const made = { area: force.area, id: nextIdOf(theOne(context.view.departments, force.department)) };
  const buttons = [null, ...force.generals].map((general) => {
    const told: Instruction = { type: 'detach', force: force.id, brigades, general: general?.id ?? null };
    return {
      label: general ? `Under ${general.name}` : 'As a garrison',
      note: general && force.generals.length === 1 ? 'the rest become a garrison' : undefined,
      refusal: objectionTo(context, told),
      onClick: () => context.actAndSelect(told, picking(general ? made : force)),
    };
  });
  return (
    <Section title="Detach brigades">
      <Chips context={context} controls={chips} label="Brigades" />
      {menOf(force, 'cavalry') > 0 && (
        <p class="note">Cavalry can raid if it has a general and no other troops.</p>
      )}
      {brigades.length > 0 && (
        <div class="buttons">
          <Buttons context={context} controls={buttons} />
        </div>
      )}
    </Section>
  );
}

function GeneralOrders({ context, force, general }: Props & { general: General }) {
  const { view, names } = context;
  const [posting, setPosting] = useState(false);
  const { id, name, rank, relieved, temperament } = general;
  const who = { force: force.id, general: id };
  const commands = commanderOf(force) === general;
  const seniors = force.generals.filter((other) => other.rank < rank).map((other) => other.name);
  const { lastRelief } = theOne(view.departments, force.department);
  const forces = forcesOf(view, force.department);
  const isTooSoon =
    (lastRelief !== null && view.turn - lastRelief < RELIEF_TURNS) ||
    forces.some(({ generals }) => generals.some((other) => other.relieved && other.id !== id));
  const posts = forces.map((other) =>
    chipFor(
      context,
      `To ${forceName(other)} at ${names.area(other.area)}`,
      { type: 'post', ...who, to: other.id },
      undefined,
      other.id,
    ),
  );
  const chips = [
    !commands && chipFor(context, 'Put in command', { type: 'appoint', ...who }),
    chipFor(context, 'Relieve', { type: 'relieve', ...who, relieved: !relieved }, relieved),
    posts.some(Boolean) && { label: 'Post…', chosen: posting, onClick: () => setPosting(!posting) },
    ...(posting ? posts : []),
  ];
  return (
    <Section title={`General ${name}`}>
      <p>
        {factsLine([
          commands && 'in command',
          experienceName(general),
          temperament,
          relieved && 'a new man replaces him this turn',
        ])}
      </p>
      <Chips context={context} controls={chips} label={`Orders for ${name}`} />
      {!commands && seniors.length > 0 && (
        <p class="note">
          To put him over {listOf(seniors)} starts a quarrel: −1 in battle while they are together.
        </p>
      )}
      {isTooSoon && <p class="note">To relieve another general so soon would demoralise this force.</p>}
      {posting && force.generals.length === 1 && (
        <p class="note">Without him these troops become a garrison.</p>
      )}
    </Section>
  );
}

export function ForceDialog({ context, force }: Props) {
  const { scenario, view, names, select } = context;
  const { id, department, giveTo, resists } = force;
  const commander = commanderOf(force);
  const isWith = theOne(view.departments, department).headquarters === id;
  const spare = forcesOf(view, department).flatMap((other) =>
    other.generals.map(
      (general) =>
        general !== commanderOf(other) &&
        chipFor(context, `Send for ${general.name}`, {
          type: 'post',
          force: other.id,
          general: general.id,
          to: id,
        }),
    ),
  );
  const others = [
    ...spare,
    chipFor(
      context,
      'Headquarters here',
      { type: 'headquarters', department, at: isWith ? null : id },
      isWith,
    ),
    menOf(force, 'cavalry') > 0 &&
      chipFor(context, 'Cavalry resists raids', { type: 'resist', force: id, resists: !resists }, resists),
    ...teamMatesOf(scenario, department).map((to) =>
      chipFor(
        context,
        `Give to the ${names.department(to)}`,
        { type: 'give', force: id, to: giveTo === to ? null : to },
        giveTo === to,
      ),
    ),
  ];
  return (
    <Dialog
      title={`${capitalised(forceName(force))}, ${menName(menOf(force))} men`}
      onClose={() => select(picking(force))}
    >
      <p class="soft">{troopsWords(force)}</p>
      {commander && <Stance context={context} force={force} commander={commander} />}
      {force.brigades.length > 1 && <Detach context={context} force={force} />}
      {force.generals.map((general) => (
        <GeneralOrders key={general.id} context={context} force={force} general={general} />
      ))}
      <Section title="Other orders">
        <Chips context={context} controls={others} />
      </Section>
    </Dialog>
  );
}
