import './battle.css';
import { CircleHelp, Lightbulb, Map as MapIcon } from 'lucide-preact';
import type { ComponentChildren, ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../engine/lists';
import { Button, IconButton } from '../common/Button';
import { type Prompt, PromptFooter } from './prompt';
import { SUGGEST } from '../computer/suggestion';
import { EventList, type Line } from './EventList';
import type { Rule } from '../common/citation';
import { lookUp } from '../common/RuleLink';

export interface Round {
  /** The line under the battle's name. */
  caption: ComponentChildren;
  /** What happened before the dice. */
  before?: readonly Line[];
  /** Each side's `SideCard`. */
  cards: ComponentChildren;
  /** What the dice led to. It stays in sight however long the cards are. */
  after?: readonly Line[];
}

export type Answer = Omit<ComponentProps<typeof Button>, 'children'> & { label: string };

/** What is asked at the foot of the board. */
export interface BattleQuestion {
  title: ComponentChildren;
  /** Beside the title. */
  aside?: ComponentChildren;
  note?: string;
  /** Between the note and the answers. */
  detail?: ComponentChildren;
  answers: readonly Answer[];
}

export const mainAnswer = (label: string, onClick?: () => void): Answer => ({
  label,
  onClick,
  tone: 'primary',
});

interface Props {
  /** What a screen reader calls the board. */
  label: string;
  place: string;
  rule: Rule;
  /** The last is on show, and the others have tabs. */
  rounds: readonly Round[];
  /** Changes when something happens, which ends a look back at an earlier round. */
  progress?: number;
  question: BattleQuestion;
  /** Changes when the question is put anew, so that the focus leaves the last answer. */
  step?: string;
  /** What the computer has to say, in place of the question. */
  prompt?: Prompt | null;
  onSuggest?: (() => void) | null;
  onMap: () => void;
}

/** A battle, over the whole screen: a round's cards and dice, with a question at the foot. */
export function BattleFrame(props: Props) {
  const { label, place, rule, rounds, progress, question, step, prompt, onSuggest, onMap } = props;
  const [tab, setTab] = useState<{ index: number; progress?: number } | null>(null);
  const shown = tab && tab.progress === progress ? tab.index : rounds.length - 1;
  const { caption, before = [], cards, after = [] } = at(rounds, shown);
  const tabbed = rounds.length > 1;
  return (
    <section class="battle lamplight" aria-label={label}>
      <header>
        <div>
          <h1>{place}</h1>
          <p class="note">{caption}</p>
        </div>
        {tabbed &&
          rounds.map((_, index) => (
            <button
              key={index}
              type="button"
              class="round-tab"
              aria-label={`Round ${index + 1}`}
              aria-pressed={shown === index}
              onClick={() => setTab({ index, progress })}
            >
              <span>{index + 1}</span>
            </button>
          ))}
        {onSuggest && <IconButton icon={Lightbulb} label={SUGGEST} onClick={onSuggest} />}
        {!tabbed && <IconButton icon={CircleHelp} label="The rules of battle" onClick={lookUp(rule)} />}
        <IconButton icon={MapIcon} label="See the map" onClick={onMap} />
      </header>
      <div class="battle-body" key={shown} tabIndex={0}>
        <EventList lines={before} />
        {cards}
      </div>
      {after.length > 0 && (
        <div class="battle-notes" key={`notes ${shown}`} tabIndex={0}>
          <EventList lines={after} />
        </div>
      )}
      <footer>{prompt ? <PromptFooter prompt={prompt} /> : <Question {...question} step={step} />}</footer>
    </section>
  );
}

function Question({ title, aside, note, detail, answers, step }: BattleQuestion & { step?: string }) {
  return (
    <>
      <div class={aside ? 'sheet-title' : undefined}>
        <div role="status">
          <h2>{title}</h2>
          {note && <p class="note">{note}</p>}
        </div>
        {aside}
      </div>
      {detail}
      <div class="buttons" key={step}>
        {answers.map(({ label, ...button }, nth) => (
          <Button key={`${nth} ${label}`} {...button}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
