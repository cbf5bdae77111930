import { Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Choice } from '../../engine/decision';
import type { AreaId } from '../../engine/map';
import { IconButton } from '../common/Button';
import { EventList, type Line } from './EventList';
import type { Panel } from './panel';
import { Sheet } from './Sheet';
import { UndoButton } from './UndoButton';
import { Buttons, Chips, type Control, type Handlers, type Maybe, present } from './Controls';
import type { Selection } from './panel-props';
import { riskLines } from './RiskLines';
import type { Risks } from './risks';

/** As much of a game's panel props as the kit's panels use. */
export interface PanelContext<Action, S extends Selection> extends Handlers<Action, S> {
  names: { area: (area: AreaId) => string };
  choices: readonly Choice<NoInfer<Action>>[];
  latest: readonly Line[];
  undo: (() => void) | null;
  risks?: Risks<NoInfer<Action>>;
}

/** A panel, as data. The parts of its sheet are listed from top to bottom. */
export interface PanelSpec<Action, S> extends Omit<Panel, 'sheet'> {
  tray?: ComponentChildren;
  title: string;
  aside?: ComponentChildren;
  /** Drawn in place of the title and the aside. */
  heading?: ComponentChildren;
  news?: readonly Line[];
  /** Puts the news under the chips, unless it has a roll, which could be out of sight there. */
  newsLast?: boolean;
  pieces?: ComponentChildren;
  /** What to do next. */
  hint?: ComponentChildren;
  /** In red, in place of the hint. */
  objection?: Maybe<string>;
  warning?: Maybe<string>;
  notes?: readonly ComponentChildren[];
  chips?: readonly Maybe<Control<Action, S>>[];
  /** Whether the chips keep to one row on a phone. */
  strip?: boolean;
  /** What a screen reader calls the chips. */
  chipsLabel?: string;
  /** At the foot they stay in sight and under the finger, however long the rest is. */
  chipsAtFoot?: boolean;
  more?: ComponentChildren;
  footer?: ComponentChildren;
  /** An Undo that is always there, or one that comes with something to undo: as a button, or as an icon. */
  undo?: 'always' | 'button' | 'icon' | false;
  buttons?: readonly Maybe<Control<Action, S>>[];
  /** The last button, which is primary unless it says otherwise. */
  answer?: Maybe<Control<Action, S>>;
  /** Open over the sheet. */
  dialog?: ComponentChildren;
}

/** Any question, and the base of the kit's other panels. A yes/no question is a button and an answer. */
export function sheetPanel<Action, S extends Selection>(
  context: PanelContext<Action, S>,
  spec: NoInfer<PanelSpec<Action, S>>,
): Panel {
  const { scene, onTap, spending, costs, legend, reading, rule } = spec;
  const sheet = (
    <>
      {sheetOf(context, spec)}
      {spec.dialog}
    </>
  );
  return { scene, onTap, spending, costs, legend, reading, rule, sheet };
}

const listOf = (lines: readonly Line[]) => lines.length > 0 && <EventList lines={lines} />;

function sheetOf<Action, S extends Selection>(context: PanelContext<Action, S>, spec: PanelSpec<Action, S>) {
  const { tray, title, aside, heading, news = [], hint, objection, warning, undo, answer } = spec;
  // Under headings, the lines tell a story and keep their order.
  const routine = news.some((line) => line.heading) ? [] : news.filter((line) => line.routine);
  const lines = listOf(news.filter((line) => !routine.includes(line)));
  const newsLast = spec.newsLast && !news.some(({ faces }) => faces?.length);
  const controls = present(spec.chips);
  const chips = controls.length > 0 && (
    <Chips context={context} controls={controls} strip={spec.strip} label={spec.chipsLabel} />
  );
  const buttons = (
    <>
      {undo === 'icon' && context.undo && <IconButton icon={Undo2} label="Undo" onClick={context.undo} />}
      {(undo === 'always' || (undo === 'button' && context.undo)) && <UndoButton undo={context.undo} />}
      <Buttons
        context={context}
        controls={[...(spec.buttons ?? []), answer && { tone: 'primary', ...answer }]}
      />
    </>
  );
  const named = present([answer, ...(spec.buttons ?? [])]).find(({ warnsOf }) => warnsOf);
  const risked = named?.warnsOf ?? (answer && !answer.refusal && answer.act);
  const risks = risked && riskLines(context.risks, new Array<Action>().concat(risked));
  const atFoot = spec.chipsAtFoot ? chips : spec.footer;
  const footer = (atFoot || risks) && (
    <>
      {atFoot}
      {risks}
    </>
  );
  return (
    <Sheet {...{ tray, title, aside, heading, footer, buttons }}>
      {!newsLast && lines}
      {spec.pieces}
      {objection ? (
        <p key="objection" class="attack-ink" role="alert">
          {objection}
        </p>
      ) : (
        hint && (
          <p key="hint" class="soft" role="status">
            {hint}
          </p>
        )
      )}
      {warning && <p class="attack-ink">{warning}</p>}
      {spec.notes?.map((note) => note && <p class="note">{note}</p>)}
      {!newsLast && listOf(routine)}
      {!spec.chipsAtFoot && chips}
      {newsLast && lines}
      {newsLast && listOf(routine)}
      {spec.more}
    </Sheet>
  );
}
