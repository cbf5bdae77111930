import type { General } from '../../../ai/general';
import type { BrigadeTypes } from '../rules';

export const general: General<BrigadeTypes> = () => [{ type: 'end', orders: [], playOn: false }];
