import { findCampaign } from '../../../../../src/campaign/catalogue';
import type { DepartmentTypes } from '../../../../../src/games/departments/rules';
import { refereeFor, type Setup } from '../../../../../src/games/registry';

export const shipped = (id: string) => findCampaign(id) as Setup<DepartmentTypes>;

export const [TWIN_RIVERS, FIRST_YEAR, WESTERN_WAR] = [
  'twin-rivers-1862',
  'first-year-1861',
  'western-war-1861',
].map((id) => refereeFor(shipped(id)));
