// The small parts of which a campaign file's entries are made.
import * as v from 'valibot';
import { Id, whole } from './map-file';
import { Halves } from './result';
import { SIDES } from './side';

export const Side = v.picklist(SIDES);
export type Side = v.InferOutput<typeof Side>;
export const Turn = whole(1, 200);
export const Vp = v.pipe(Halves, v.minValue(0.5), v.maxValue(999));
export const Flag = v.optional(v.boolean(), false);
export const Ids = v.optional(v.array(Id), []);
export const someOf = <Entry extends v.GenericSchema>(entry: Entry) => v.pipe(v.array(entry), v.minLength(1));
