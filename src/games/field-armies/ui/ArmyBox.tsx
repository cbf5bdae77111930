import { EyeOff } from 'lucide-preact';
import type { Side } from '../../../engine/side';
import { fieldedBy } from '../rules/battle';
import { spanOf, scrOf } from '../rules/command';
import { type Estimate, estimateOf } from '../rules/estimates';
import { noteOn } from '../rules/seen-in-boxes';
import { type Box, freeSleigh, letterOf, type Sleigh } from '../rules/state';
import { armOf, ARMS, inOrder, isWeakened, MOST_UNITS, stepsIn, type Unit } from '../rules/units';
import { capitalised, count } from '../../../ui/common/words';
import { Commander, Span } from './Commander';
import { Counters } from './Counter';
import { type PanelProps, objectionTo } from './panel-props';
import { ageWords, sizeWords } from './estimate-words';
import type { Names } from './names';
import { SleighTile } from './sleighs';
import { reportWords } from '../rules/special/reconnaissance';

function knownWords(estimate: Estimate): string {
  const age = ageWords(estimate);
  if (estimate.from === 'scouts') return `${capitalised(sizeWords(estimate))}, ${age}.`;
  const known = `${strengthOf(estimate.units)}, ${age}`;
  if (estimate.from === 'part') return `It has only part of these, since their army split: ${known}.`;
  const more = estimate.partOf > 0 ? `It also has part of another ${estimate.partOf}.` : 'It may have more.';
  return `${known}. ${estimate.reduced ? 'It has lost men or left a garrison since, so it may have fewer.' : more}`;
}

export const strengthOf = (units: readonly Unit[]) =>
  `${count(units.length, 'unit')}, strength ${stepsIn(units)}`;

export function stateOf({ supplied, markers, redoubt }: Sleigh): string {
  const states = [
    supplied ? 'In supply' : 'Out of supply',
    markers > 0 && count(markers, 'marker'),
    redoubt && 'in a redoubt',
  ];
  return states.filter(Boolean).join(' · ');
}

interface Props {
  context: PanelProps;
  sleigh: Sleigh;
}

function Heading(props: { side: Side; letter: string; where: string; note: string; warns?: boolean }) {
  const { side, letter, where, note, warns } = props;
  return (
    <header class="army-heading">
      <SleighTile side={side} letter={letter} />
      <div>
        <h2>{`Army ${letter}, ${where}`}</h2>
        <p class={warns ? 'attack-ink' : 'soft'}>{note}</p>
      </div>
    </header>
  );
}

export function ArmyHeading({ context: { names }, sleigh }: Props) {
  const { side, id, area, supplied } = sleigh;
  const where = `at ${names.area(area)}`;
  return <Heading side={side} letter={letterOf(id)} where={where} note={stateOf(sleigh)} warns={!supplied} />;
}

/** The part of an army that is about to split off, under the letter that it will take. */
export function DetachmentHeading({ context, sleigh: { side, id }, detach }: Props & { detach: Box }) {
  const letter = letterOf(freeSleigh(context.board, side, id) ?? id);
  const note = detachmentName(context.names, detach);
  return <Heading side={side} letter={letter} where={`splitting from ${letterOf(id)}`} note={note} />;
}

export const detachmentName = (names: Names, { commanders, units }: Box) =>
  `${names.commanders(commanders)}, with ${count(units.length, 'unit')}`;

/** The owner's box if the viewer has it, and otherwise all that the sleigh gives away. */
export function ArmyInside({ context, sleigh }: Props) {
  const box = (context.finalViews?.[sleigh.side] ?? context.view).own?.boxes[sleigh.id];
  if (box) return <ArmyBox context={context} sleigh={sleigh} box={box} />;
  const { side, commander } = sleigh;
  const estimate = estimateOf(context.view, sleigh, context.log);
  const officers = noteOn(sleigh)?.commanders ?? [];
  const report = context.view.own?.reports?.find(({ army }) => army === sleigh.id);
  return (
    <div class="sighting">
      <div class="commanders">
        <Commander context={context} id={commander} role="In command" />
      </div>
      {report && <p class="note">As this turn opened: {reportWords(context.names, report)}</p>}
      {estimate ? (
        <div>
          <p class="note">
            {knownWords(estimate)}{' '}
            {officers.length > 0 && `Seen with it: ${context.names.commanders(officers)}.`}
          </p>
          <Counters side={side} units={estimate.units} />
        </div>
      ) : (
        !report?.box && <p class="note">Its box is hidden.</p>
      )}
    </div>
  );
}

function ArmyBox({ context, sleigh, box }: Props & { box: Box }) {
  const { scenario, board } = context;
  const { leaders } = spanOf(scenario, board, box, sleigh.commander);
  const units = inOrder([...box.units, ...fieldedBy(board, sleigh.id)]);
  const appointing = (commander: number) => {
    const action = { type: 'appoint', army: sleigh.id, commander } as const;
    return context.choices.length > 0 && !objectionTo(context, action)
      ? () => context.act(action)
      : undefined;
  };
  const roleOf = (id: number) => {
    if (id === sleigh.commander) return 'In command';
    if (appointing(id)) return 'Tap to appoint';
    return `${scrOf(scenario, id) > 0 ? 'Senior' : 'Junior'}${leaders.includes(id) ? '' : ', idle'}`;
  };
  return (
    <div class="army-box">
      <p class="box-line">
        <span class="eyebrow">
          Units · {units.length} of {MOST_UNITS} · strength {stepsIn(units)}
        </span>
        {!board.result && (
          <span class="note">
            <EyeOff size={13} aria-hidden /> hidden from the enemy
          </span>
        )}
      </p>
      <div class="arms">
        {ARMS.map((arm) => {
          const own = units.filter((unit) => armOf(unit) === arm);
          const weakened = own.filter(isWeakened).length;
          const counts = [
            own.length > weakened && `${own.length - weakened} full`,
            weakened > 0 && `${weakened} weakened`,
          ];
          return (
            own.length > 0 && (
              <div key={arm} class="arm">
                <p>
                  <b>{capitalised(arm)}</b>
                  <small>{counts.filter(Boolean).join(', ')}</small>
                </p>
                <Counters side={sleigh.side} units={own} />
              </div>
            )
          );
        })}
      </div>
      <div class="commanders">
        {[...leaders, ...box.commanders.filter((id) => !leaders.includes(id))].map((id) => (
          <Commander
            key={id}
            context={context}
            id={id}
            role={roleOf(id)}
            chosen={id === sleigh.commander}
            onClick={appointing(id)}
          />
        ))}
      </div>
      <Span context={context} box={box} commander={sleigh.commander} />
    </div>
  );
}
