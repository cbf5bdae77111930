import { exposeGeneral } from '../../../ai/worker';
import { general } from '.';
import { core } from '../rules/core';

exposeGeneral(core, general);
