// What a viewer has already been shown. It is kept with the game, so that a reload neither repeats it nor loses it.
import * as v from 'valibot';
import type { View } from '../../rules/state';
import type { PanelProps } from '../panel-props';

type OwnNotes = PanelProps['notes'];

const KEPT = 16;

export const seenIn = (notes: OwnNotes) => notes.read('seen', v.array(v.string())) ?? [];

export const markSeen = (notes: OwnNotes, key: string) =>
  notes.write('seen', [...seenIn(notes), key].slice(-KEPT));

/** The last turn's report is read before the result. */
export const resultWaits = ({ view: { result }, notes }: { view: View; notes: OwnNotes }) =>
  !!result && !result.resigned && !seenIn(notes).includes('end');
