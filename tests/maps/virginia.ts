import * as v from 'valibot';
import file from '../../campaigns/maps/virginia.json';
import { buildMap, type AreaId } from '../../src/engine/map';
import { AreaMapFile } from '../../src/engine/map-file';

export const virginiaFile = v.parse(AreaMapFile, file);
export const virginia = buildMap(virginiaFile);

export function area(id: string): AreaId {
  const found = virginia.areas.findIndex((each) => each.id === id);
  if (found < 0) throw new Error(`Virginia has no area "${id}".`);
  return found;
}

export const areas = (ids: string) => ids.split(/\s+/).map(area);
