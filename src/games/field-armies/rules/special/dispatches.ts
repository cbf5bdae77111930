// Each player's turn opens with a dispatch. The screen makes it from his view, so play does not change.
import * as v from 'valibot';
import { specialRule } from '../special-rule';

const Entry = v.strictObject({ rule: v.literal('dispatches') });

export const dispatchesRule = specialRule({ schema: Entry });
