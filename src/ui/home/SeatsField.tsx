import './seats-field.css';
import { useMemo } from 'preact/hooks';
import { type Level, LEVELS } from '../../engine/level';
import { sideOf } from '../../engine/seat';
import { SIDES } from '../../engine/side';
import { refereeFor, type Setup } from '../../games/registry';
import { Options } from '../common/Options';
import { Select } from '../common/Select';
import { capitalised, NATION, namesOfSeats, seatName } from '../common/words';
import { canJoin, type Holder, isJoin, middleSeat, planOf, type SeatChoice, seatsOn } from './seat-plan';

const KINDS = { seat: 'One command', side: 'A whole side', two: 'Two players', each: 'Choose each' };

interface Props {
  setup: Setup;
  choice: SeatChoice;
  onChange: (choice: SeatChoice) => void;
  level: Level;
  onLevel: (level: Level) => void;
}

/** Who plays what, in a game of more than two seats. */
export function SeatsField({ setup, choice, onChange, level, onLevel }: Props) {
  const { seats, scenario } = useMemo(() => refereeFor(setup), [setup]);
  const names = namesOfSeats(scenario);
  const { kind, own = middleSeat(seats, 'union') } = choice;

  function nameOf(holder: Holder): string {
    if (isJoin(holder)) return `With the ${seatName(names, holder)}`;
    if (holder === 'person') return 'A person here';
    return holder === 'absent' ? 'A person by file' : `The computer, ${holder}`;
  }

  return (
    <div class="opposition seats-field">
      <Options
        label="Players"
        options={['seat', 'side', 'two', 'each'] as const}
        nameOf={(each) => KINDS[each]}
        chosen={kind}
        onChoose={(kind) =>
          onChange(kind === 'each' ? { kind, own, plan: planOf(setup, choice, level) } : { kind, own })
        }
      />
      {(kind === 'seat' || kind === 'side') && (
        <>
          <span class="eyebrow">Your side</span>
          <Options
            label="Your side"
            options={SIDES}
            nameOf={(side) => NATION[side]}
            chosen={sideOf(own)}
            onChoose={(side) => onChange({ kind, own: side === sideOf(own) ? own : middleSeat(seats, side) })}
          />
          {kind === 'seat' && (
            <Select
              label="You lead"
              options={seatsOn(seats, sideOf(own))}
              nameOf={(seat) => seatName(names, seat)}
              chosen={own}
              onChoose={(own) => onChange({ kind, own })}
            />
          )}
          <span class="eyebrow">Computer</span>
          <Options
            label="Its level"
            options={LEVELS}
            nameOf={capitalised}
            chosen={level}
            onChoose={onLevel}
          />
        </>
      )}
      {choice.kind === 'each' &&
        seats.map((seat) => {
          const mates = seatsOn(seats, sideOf(seat));
          const earlier = canJoin(setup) ? mates.slice(0, mates.indexOf(seat)) : [];
          return (
            <label key={seat} class="field">
              <b class={`${sideOf(seat)}-ink`}>{seatName(names, seat)}</b>
              <Select<Holder>
                label={seatName(names, seat)}
                options={['person', 'absent', ...LEVELS, ...earlier]}
                nameOf={nameOf}
                chosen={choice.plan[seat] ?? level}
                onChoose={(holder) => onChange({ ...choice, plan: { ...choice.plan, [seat]: holder } })}
              />
            </label>
          );
        })}
      <p class="note">
        {kind === 'seat' && 'The computer leads your allies and the enemy.'}
        {kind === 'side' && 'You lead every command of your side, against the computer.'}
        {kind === 'two' && 'Each leads a whole side. Pass the device, or send the game by file.'}
        {kind === 'each' &&
          canJoin(setup) &&
          '“With” joins two commands under one player for the whole game.'}
      </p>
    </div>
  );
}
