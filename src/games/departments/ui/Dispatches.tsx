// What team-mates have written, and writing to them. A seat writes through its first department.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { oneStop } from '../../../ui/common/words';
import { Chips, type PanelSpec } from '../../../ui/kit/panel-builders';
import { Rows, Section } from '../../../ui/kit/Section';
import type { Action } from '../rules/actions';
import { correspondentsOf } from '../rules/scenario';
import { type Dispatch, type Message, MESSAGES, type View } from '../rules/state';
import { ageOf, messageWords } from './names';
import type { PanelProps, Selection } from './panel-props';
import { STEP_RULES } from './rule-links';
import { dispatchesIn, returnedMen } from './scene';

export const correspondentsIn = ({ scenario, view }: PanelProps) =>
  view.departments.slice(0, 1).flatMap(({ id }) => correspondentsOf(scenario, id));

const asks = ({ message }: Dispatch) => message?.kind === 'attack' || message?.kind === 'help';

const answerTo = ({ departments }: View, { from }: Dispatch) =>
  departments.flatMap(({ answers }) => answers).find(({ to }) => to === from);

const sending = ({ view }: PanelProps, message: Message | null): Action => ({
  type: 'message',
  department: at(view.departments, 0).id,
  message,
});

/** "Help me at…" */
const opening = (kind: Message['kind']) => `${messageWords({ area: () => '' }, { kind, area: 0 }).trim()}…`;

/** Every message about an area, for its panel. */
export function messageChips(context: PanelProps, area: AreaId) {
  const { view, names, selection, drafting } = context;
  if (!drafting || correspondentsIn(context).length === 0) return null;
  const { message } = at(view.departments, 0);
  const chips = MESSAGES.map((kind) => {
    const chosen = message?.kind === kind && message.area === area;
    const onClick = () => context.actAndSelect(sending(context, chosen ? null : { kind, area }), selection);
    return { label: `“${messageWords(names, { kind, area })}”`, chosen, onClick };
  });
  return <Chips context={context} controls={chips} strip label="Write to your team-mates" />;
}

export function writingSpec(context: PanelProps, kind: Message['kind']): PanelSpec<Action, Selection> {
  return {
    title: `“${opening(kind)}”`,
    hint: 'Tap the place.',
    buttons: [{ label: 'Cancel', select: {} }],
    rule: STEP_RULES.dispatches,
    onTap(area) {
      if (area === null) return;
      context.act(sending(context, { kind, area }));
      context.openPage('Dispatches');
    },
  };
}

function Letter({ context, dispatch }: { context: PanelProps; dispatch: Dispatch }) {
  const { view, names, drafting } = context;
  const { from, written, forces, message, answer } = dispatch;
  const given = answerTo(view, dispatch)?.agrees;
  const department = view.departments.find(({ dispatches }) => dispatches.includes(dispatch))?.id ?? 0;
  const answers = [true, false].map((agrees) => ({
    label: agrees ? 'I will' : 'I cannot',
    chosen: given === agrees,
    act: { type: 'answer', department, to: from, agrees: given === agrees ? null : agrees } as const,
  }));
  return (
    <Section title={`${names.department(from)} · ${ageOf(view.turn - written)}`}>
      {answer && (
        <p>{`To “${messageWords(names, answer.message)}”: ${answer.agrees ? 'I will' : 'I cannot'}.`}</p>
      )}
      {message && <b>{oneStop(`${messageWords(names, message)}.`)}</b>}
      {drafting && asks(dispatch) && (
        <Chips context={context} controls={answers} label={`Answer the ${names.department(from)}`} />
      )}
      <Rows
        soft
        rows={forces.map(({ area, men }) => ({ label: names.area(area), value: returnedMen(men) }))}
      />
    </Section>
  );
}

export function Dispatches({ context }: { context: PanelProps }) {
  const { view, names, drafting, select, openPage } = context;
  const { message } = at(view.departments, 0);
  const letters = dispatchesIn(view);
  const chips = MESSAGES.map((kind) => ({
    label: opening(kind),
    onClick() {
      openPage(null);
      select({ writing: kind });
    },
  }));
  const words = message
    ? `“${messageWords(names, message)}” goes with your orders, and is read next turn.`
    : 'Your team-mates learn next turn where your forces stand. You may add one message.';
  return (
    <>
      <Section title="Your dispatch" paragraphs={[words]}>
        {drafting && (
          <Chips
            context={context}
            controls={[...chips, message && { label: 'Take it back', act: sending(context, null) }]}
          />
        )}
      </Section>
      {letters.length === 0 && <p class="soft">No dispatch has come yet.</p>}
      {letters.map((dispatch) => (
        <Letter key={dispatch.from} context={context} dispatch={dispatch} />
      ))}
    </>
  );
}
