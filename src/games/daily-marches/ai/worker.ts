import { exposeGeneral } from '../../../ai/worker';
import { general } from '.';
import { rules } from '../rules';

exposeGeneral(rules, general);
