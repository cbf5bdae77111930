import '../computer/computer.css';
import { FastForward } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { Chip } from '../common/Button';
import { EventList, type Line } from './EventList';
import type { Panel } from './panel';
import { Sheet } from './Sheet';

/** What the computer has to say. It takes the place of the sheet, or of the foot of a battle board. */
export interface Prompt {
  title: string;
  busy: boolean;
  /** A bold line over the words. */
  lead?: ComponentChildren;
  words?: string;
  /** A softer line under the words. */
  note?: string | null;
  alarming?: boolean;
  /** The words are a plan that a button commits him to, so the sheet makes room for all of them. */
  offer?: boolean;
  buttons?: ComponentChildren;
  /** It is kept out of the row of buttons, where a late tap would answer the next question. */
  skip?: () => void;
  /** The way out of a suggestion, which stands beside the title for the same reason. */
  exit?: ComponentChildren;
}

const Thinking = () => (
  <span class="thinking" role="status">
    Thinking <i /> <i /> <i />
  </span>
);

const Words = ({ prompt: { lead, words, note, alarming } }: { prompt: Prompt }) =>
  lead || words ? (
    <p class={alarming ? 'attack-ink' : 'prompt-words'} role={alarming ? 'alert' : 'status'}>
      {lead} {words} {note && <small class="soft">{note}</small>}
    </p>
  ) : null;

export function promptPanel(
  prompt: Prompt,
  scene: Panel['scene'],
  lines: readonly Line[] = [],
  more?: ComponentChildren,
): Panel {
  const { title, busy, buttons, skip, exit } = prompt;
  const aside = skip ? (
    <Chip icon={FastForward} onClick={skip}>
      Skip
    </Chip>
  ) : (
    (exit ?? (busy && <Thinking />))
  );
  return {
    scene: { ...scene, centred: !!scene?.focus },
    sheet: (
      <Sheet title={title} aside={aside} buttons={buttons}>
        <div class={prompt.offer ? 'prompt whole-plan' : 'prompt'}>
          <Words prompt={prompt} />
          {lines.length > 0 && <EventList lines={lines} />}
          {(skip ?? exit) && busy && <Thinking />}
          {more}
        </div>
      </Sheet>
    ),
  };
}

export function PromptFooter({ prompt }: { prompt: Prompt }) {
  return (
    <>
      <div class="sheet-title prompt-title">
        <h2>{prompt.title}</h2>
        {prompt.busy && <Thinking />}
        {prompt.exit}
      </div>
      <Words prompt={prompt} />
      <div class="buttons prompt-buttons" key={prompt.title}>
        {prompt.buttons}
      </div>
    </>
  );
}
