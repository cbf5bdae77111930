// Events in words. A game gives one sentence for each type, and these make the lines of its log and news.
import type { Side } from '../../engine/side';
import { oneStop } from '../common/words';
import type { Line } from './EventList';

interface GameEvent {
  type: string;
  side: Side | null;
}

/** A line is its event's side's, unless it says otherwise. Null is no line. */
export type Words = string | Omit<Line, 'side'> | readonly Line[] | null;

export const rolled = (text: string, ...faces: (number | null | undefined)[]) => ({
  text,
  faces: faces.filter((face) => typeof face === 'number'),
});

export const heading = (text: string) => ({ text, heading: true });

/** `run` is the event and those that share its line. Null is for what is shown by other means. */
export type EventSentences<E extends GameEvent> = {
  [Type in E['type']]:
    ((event: Extract<E, { type: Type }>, run: Extract<E, { type: Type }>[]) => Words) | null;
};

/** What one side's events in a row must have in common to share a line. Without an answer, each has its own. */
export type Likeness<E extends GameEvent> = {
  [Type in E['type']]?: (event: Extract<E, { type: Type }>) => readonly unknown[] | null;
};

interface Narrator<E extends GameEvent, Sentences> {
  describeEvent: Sentences;
  /** For the types that `describeEvent` leaves out. */
  describeOthers?: (event: Exclude<E, { type: keyof Sentences }>, run: readonly E[]) => Words;
  likeness?: Likeness<E>;
}

// The tables' types pair each function with its own event, which a look-up by a union of types forgets.
type ByType<E, Result> = Partial<Record<string, ((event: E, run: E[]) => Result) | null>>;

export function linesOf<E extends GameEvent, Sentences extends Partial<EventSentences<E>>>(
  events: readonly E[],
  { describeEvent, describeOthers, likeness = {} }: Narrator<E, Sentences>,
): Line[] {
  const sentences = describeEvent as ByType<E, Words>;
  return runsOf(events, likeness as ByType<E, readonly unknown[] | null>).flatMap((run) => {
    const [event] = run;
    const describe = event.type in sentences ? sentences[event.type] : describeOthers;
    const words = describe?.(event as never, run) ?? [];
    return [typeof words === 'string' ? { text: words } : words]
      .flat()
      .map((line) => ({ side: event.side, ...line, text: oneStop(line.text) }));
  });
}

function runsOf<E extends GameEvent>(events: readonly E[], likeness: ByType<E, readonly unknown[] | null>) {
  const runs: [E, ...E[]][] = [];
  let lastKey: string | null = null;
  for (const event of events) {
    const common = likeness[event.type]?.(event, []);
    const key = common ? [event.type, event.side, ...common].join() : null;
    if (key !== null && key === lastKey) runs.at(-1)?.push(event);
    else runs.push([event]);
    lastKey = key;
  }
  return runs;
}
