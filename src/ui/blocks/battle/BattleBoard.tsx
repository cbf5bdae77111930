import '../../game/battle.css';
import { CircleHelp, Lightbulb, Map as MapIcon } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../engine/lists';
import { enemyOf, type Side } from '../../../engine/side';
import { ROUNDS } from '../../../rules/blocks/battle';
import { Button, IconButton } from '../../common/Button';
import { SIDE } from '../../common/words';
import { type Prompt, PromptFooter } from '../../computer/prompt';
import { SUGGEST } from '../../computer/suggestion';
import { Journal } from '../../game/Journal';
import { lookUp, RuleLink } from '../../rulebook/RuleLink';
import type { BoardProps } from '../../rulesets';
import { narrate } from '../narrate';
import type { Desk } from '../panels/panel';
import { BattleQuestion, FightingItOut } from './BattleQuestion';
import { notesOf } from './notes';
import { awardsIn, type BattleRecord, lossesIn, roundsOf, verdictOf } from './record';
import { SideCard } from './SideCard';
import type { BattleControls } from './useBattle';

interface Props {
  desk: Desk;
  screen: BoardProps<'blocks'>['screen'];
  record: BattleRecord;
  battle: BattleControls;
  /** What the computer has to say, in place of the question. */
  prompt: Prompt | null;
  passOn: () => void;
}

export function BattleBoard({
  desk,
  screen: { asked, waitsOn, latest },
  record,
  battle,
  prompt,
  passOn,
}: Props) {
  const { scenario, names } = desk;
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
  const losses = lossesIn(scenario, record);
  const attacker = record.opened.side;

  const notes = useRef<HTMLDivElement>(null);
  const justEnded = record.ended !== null && !desk.view.battle && battle.isLive;
  // What follows the last battle happens on the table, so it will not be in the attacker's news.
  // Someone who plays alone reads it on the sheet.
  const sequel =
    justEnded && !desk.solo
      ? latest
          .slice(latest.findLastIndex(({ type }) => type === 'battle-ended') + 1)
          .filter(({ type }) => type !== 'ban-changed')
      : [];
  useEffect(() => {
    if (justEnded) notes.current?.scrollIntoView({ block: 'nearest' });
  }, [justEnded]);

  function question(side: Side) {
    if (!prompt) return <BattleQuestion desk={desk} side={side} battle={battle} />;
    return battle.running && !prompt.alarming ? (
      <FightingItOut solo battle={battle} />
    ) : (
      <PromptFooter prompt={prompt} />
    );
  }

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
        {desk.suggest && battle.isLive && !record.ended && !battle.running && (
          <IconButton icon={Lightbulb} label={SUGGEST} onClick={desk.suggest} />
        )}
        {fought < 2 && (
          <IconButton icon={CircleHelp} label="The rules of battle" onClick={lookUp('blocks#battle')} />
        )}
        <IconButton icon={MapIcon} label="See the map" onClick={battle.putAway} />
      </header>
      <div class="battle-body" key={shown} tabIndex={0}>
        <Journal lines={notesOf(names, round.slice(0, fire))} />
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
        <div ref={notes}>
          <Journal
            lines={[
              ...notesOf(names, round.slice(fire)),
              ...narrate(scenario, sequel).filter(({ heading }) => !heading),
            ]}
          />
        </div>
      </div>
      <footer>
        {battle.isLive && !record.ended && asked ? (
          question(asked)
        ) : (
          <>
            <h2>{verdictOf(record)}</h2>
            <p class="note">
              The Union lost {losses.union} SP and the Confederacy {losses.confederate}.
            </p>
            {awardsIn(scenario, record).map((words) => (
              <p key={words}>{words}</p>
            ))}
            <div class="buttons">
              {battle.isLive && waitsOn && waitsOn !== 'table' ? (
                <Button tone="primary" onClick={passOn}>
                  Pass to the {SIDE[waitsOn]} player
                </Button>
              ) : (
                <Button tone="primary" onClick={battle.putAway}>
                  {battle.isLive ? 'Carry on' : 'Close'}
                </Button>
              )}
            </div>
          </>
        )}
      </footer>
    </section>
  );
}
