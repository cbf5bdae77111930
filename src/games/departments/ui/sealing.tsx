// What goes with a seal: "always delegate", and carrying on.
import * as v from 'valibot';
import { Options } from '../../../ui/common/Options';
import { count, theSeats, type SeatNames } from '../../../ui/common/words';
import { Buttons, type ControlOf } from '../../../ui/kit/Controls';
import { Section } from '../../../ui/kit/Section';
import { type Action, type Instruction, MOST_CARRIED, type Seal } from '../rules/actions';
import type { View } from '../rules/state';
import type { PanelProps } from './panel-props';

/** By file, a battle that was directed would cost an exchange of files for each choice. */
const alwaysDelegates = ({ notes, byFile }: PanelProps) => notes.read('delegates', v.boolean()) ?? byFile;

export const sealOf = (context: PanelProps, orders: readonly Instruction[] = [], carries = 0): Seal => ({
  type: 'seal',
  orders,
  carries,
  delegates: alwaysDelegates(context),
});

/** A suggested turn is sealed with the player's own settings, or taken unsealed to be changed. */
export function suggestedButtons(context: PanelProps, [action]: readonly Action[]) {
  if (action?.type !== 'seal') return null;
  const { orders } = action;
  const controls: ControlOf<PanelProps>[] = [
    orders.length > 0 && { label: 'Take without sealing', act: { type: 'orders', orders } },
    { label: 'Do it', tone: 'primary', onClick: () => context.act(sealOf(context, orders)) },
  ];
  return <Buttons context={context} controls={controls} />;
}

/** Once the viewer has sealed. */
export function stillWriting(names: SeatNames, { board, viewer, result }: View): string | null {
  const writing = board.seats.filter(({ sealed }) => !sealed).map(({ id }) => id);
  const waits =
    !result &&
    !board.fighting &&
    writing.length > 0 &&
    board.seats.some(({ id, sealed }) => id === viewer && sealed);
  return waits ? `Still writing: ${theSeats(names, writing)}.` : null;
}

export function Delegating({ context }: { context: PanelProps }) {
  const delegates = alwaysDelegates(context);
  return (
    <Section title="Battles">
      <Options
        label="Battles"
        options={[false, true]}
        nameOf={(on) => (on ? 'Always delegate' : 'Ask me')}
        chosen={delegates}
        onChoose={(on) => context.notes.write('delegates', on)}
      />
      <p class="note">
        {delegates
          ? 'Your generals fight each battle in their own way.'
          : 'You may direct each battle, or leave it to your general.'}
      </p>
    </Section>
  );
}

export function CarryOn({ context }: { context: PanelProps }) {
  const { scenario, view, act, openPage } = context;
  const most = Math.min(MOST_CARRIED, scenario.campaign.turns - view.turn);
  const controls = Array.from({ length: most }, (_, index) => ({
    label: count(index + 1, 'turn'),
    onClick() {
      openPage(null);
      act(sealOf(context, [], index + 1));
    },
  }));
  const words =
    'Your orders stand, unasked, for this many more turns. Every player is told. A battle or a city of yours, or the fall of a great city, recalls you.';
  return (
    <>
      <Delegating context={context} />
      <Section title="Seal, and carry on" paragraphs={[most > 0 ? words : 'This is the last turn.']}>
        <div class="buttons">
          <Buttons context={context} controls={controls} />
        </div>
      </Section>
    </>
  );
}
