import { buildHexMap } from './hex-map';
import { mapLookup } from './map-lookup';
import { buildMap, type GameMap } from './map';
import type { AreaMapFile, MapFile } from './map-file';
import { CampaignError, type Problem } from './problem';
import type { CampaignHead } from './ruleset';

/** A map with a campaign's own links, cut down to the region that it is played in. */
export function mapInPlay(file: MapFile, { links, within }: Pick<CampaignHead, 'links' | 'within'>): GameMap {
  if ('hexes' in file) {
    if (links.length === 0 && within === undefined) return buildHexMap(file);
    const place = within === undefined ? 'links' : 'within';
    throw new CampaignError([{ place, problem: 'it is only for a map of areas, and this one is of hexes' }]);
  }
  const whole = buildMap(file);
  if (links.length === 0 && within === undefined) return whole;

  const problems: Problem[] = [];
  const names = mapLookup(whole, problems);
  links.forEach(({ between }, index) => between.forEach((id) => names.area(id, `links[${index}].between`)));
  const inside = new Set(within === undefined ? whole.areas.keys() : names.region(within, 'within'));
  if (problems.length === 0 && inside.size < 2)
    problems.push({ place: 'within', problem: 'the region needs two areas or more' });
  if (problems.length > 0) throw new CampaignError(problems);

  const outOfPlay = new Set(whole.areas.flatMap(({ id }, area) => (inside.has(area) ? [] : id)));
  const linked = { ...file, links: [...file.links, ...links] };
  if (within === undefined) return buildMap(linked);
  return { ...buildMap(cropped(linked, within), outOfPlay), ...(file.field && { whole }) };
}

/** The part of a map in one of its regions. A river that leaves it and comes back is two waterways. */
export function cropped(file: AreaMapFile, region: string): AreaMapFile {
  const inside = new Set(file.regions[region]);
  const kept = (id: string) => inside.has(id);
  return {
    ...file,
    areas: file.areas.filter(({ id }) => kept(id)),
    links: file.links.filter(({ between }) => between.every(kept)),
    waterways: file.waterways.flatMap(({ name, areas }) => {
      const runs: string[][] = [[]];
      for (const id of areas) {
        if (kept(id)) runs.at(-1)?.push(id);
        else runs.push([]);
      }
      return runs.filter((run) => run.length > 1).map((run) => ({ name, areas: run }));
    }),
    regions: Object.fromEntries(Object.entries(file.regions).map(([name, ids]) => [name, ids.filter(kept)])),
  };
}
