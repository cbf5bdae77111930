import type { RulesetTypes } from '../../../src/engine/ruleset';
import { course as blocks } from './blocks';
import { course as brigades } from './brigades';
import type { Course } from './course';
import { course as dailyMarches } from './daily-marches';
import { course as departments } from './departments';

export const COURSES = new Map<string, unknown>([
  ['blocks', blocks],
  ['daily-marches', dailyMarches],
  ['departments', departments],
  ['brigades', brigades],
]) as ReadonlyMap<string, Course<RulesetTypes>>;
