import '../../../../ui/game/battle.css';
import { CircleHelp, Map as MapIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { ROUNDS } from '../../rules/battle';
import type { Scenario } from '../../rules/scenario';
import { IconButton } from '../../../../ui/common/Button';
import { EventList, type Line } from '../../../../ui/game/EventList';
import { lookUp, RuleLink } from '../../../../ui/rulebook/RuleLink';
import { namesOf } from '../names';
import { notesOf } from './notes';
import { awardsIn, type BattleRecord, lossesIn, roundsOf, verdictOf } from './record';
import { SideCard } from './SideCard';

interface Props {
  scenario: Scenario;
  record: BattleRecord;
  /** A further button for the header. */
  tool?: ComponentChildren;
  /** What happened after the battle. */
  sequel?: readonly Line[];
  onMap: () => void;
  /** The foot of the board. */
  children: ComponentChildren;
}

/** A battle's dice, a round at a time. */
export function BattleRounds({ scenario, record, tool, sequel = [], onMap, children }: Props) {
  const names = namesOf(scenario);
  const rounds = roundsOf(record);
  const fought = record.events.filter(({ type }) => type === 'round').length;
  // A look back at an earlier round lasts until something new happens.
  const [turnedTo, setTurnedTo] = useState<{ round: number; of: number } | null>(null);
  const shown = turnedTo?.of === record.events.length ? turnedTo.round : rounds.length;
  const round = at(rounds, shown - 1);
  const fire = Math.max(
    0,
    round.findIndex(({ type }) => type === 'round'),
  );
  const attacker = record.opened.side;

  const notes = [...notesOf(names, round.slice(fire)), ...sequel];

  return (
    <section class="battle lamplight" aria-label="Battle board">
      <header>
        <div>
          <h1>{names.area(record.opened.area)}</h1>
          <p class="note">
            <RuleLink rule="blocks#battle">
              {fought === 0 ? 'Before round 1' : `Round ${shown} of ${ROUNDS}`}
            </RuleLink>
          </p>
        </div>
        {fought > 1 &&
          rounds.map((_, index) => (
            <button
              key={index}
              type="button"
              class="round-tab"
              aria-label={`Round ${index + 1}`}
              aria-pressed={shown === index + 1}
              onClick={() => setTurnedTo({ round: index + 1, of: record.events.length })}
            >
              <span>{index + 1}</span>
            </button>
          ))}
        {tool}
        {fought < 2 && (
          <IconButton icon={CircleHelp} label="The rules of battle" onClick={lookUp('blocks#battle')} />
        )}
        <IconButton icon={MapIcon} label="See the map" onClick={onMap} />
      </header>
      <div class="battle-body" key={shown} tabIndex={0}>
        <EventList lines={notesOf(names, round.slice(0, fire))} />
        {[attacker, enemyOf(attacker)].map((side) => (
          <SideCard
            key={side}
            scenario={scenario}
            record={record}
            side={side}
            round={round}
            soFar={rounds.slice(0, shown).flat()}
          />
        ))}
      </div>
      {notes.length > 0 && (
        <div class="battle-notes" key={`notes ${shown}`} tabIndex={0}>
          <EventList lines={notes} />
        </div>
      )}
      <footer>{children}</footer>
    </section>
  );
}

export function Verdict({ scenario, record }: Pick<Props, 'scenario' | 'record'>) {
  const losses = lossesIn(scenario, record);
  return (
    <>
      <h2>{verdictOf(record)}</h2>
      <p class="note">
        The Union lost {losses.union} SP and the Confederacy {losses.confederate}.
      </p>
      {awardsIn(scenario, record).map((words) => (
        <p key={words}>{words}</p>
      ))}
    </>
  );
}
