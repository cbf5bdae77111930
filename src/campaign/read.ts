import * as v from 'valibot';
import { idsOf } from '../engine/map-lookup';
import { HexMapFile } from '../engine/hex-map-file';
import { AreaMapFile, type MapFile } from '../engine/map-file';
import { mapInPlay } from '../engine/map-in-play';
import { CampaignError, didYouMean, nearest, noteUnknown, type Problem } from '../engine/problem';
import type { RulesetTypes } from '../engine/ruleset';
import { anyOf } from '../engine/words';
import { loadRules, rulesOf, type Setup, GAME_NAMES } from '../games/registry';
import { readJson } from './json';
import { validateMap } from './validate-map';
import { readShape } from './shape';

const isRuleset = (name: unknown): name is string => typeof name === 'string' && GAME_NAMES.includes(name);

const mapShapeOf = (data: unknown): v.GenericSchema<unknown, MapFile> =>
  v.is(v.looseObject({}), data) && ('hexes' in data || 'ground' in data) ? HexMapFile : AreaMapFile;

export const suits = (ruleset: string, map: MapFile) => 'hexes' in map === !!rulesOf(ruleset).onHexes;

export function readMap(data: unknown): MapFile {
  const problems: Problem[] = [];
  const map = readShape(mapShapeOf(data), data, problems);
  if (!map || problems.length > 0) throw new CampaignError(problems);
  return map;
}

/** For a shipped file: only defaults are filled in. The whole check is slow on a phone, so the build makes it. */
export function readTrusted(file: object, maps: readonly MapFile[]): Setup {
  const { ruleset } = v.parse(v.object({ ruleset: v.picklist(GAME_NAMES) }), file);
  const problems: Problem[] = [];
  const campaign = readShape(rulesOf(ruleset).schema, file, problems);
  const map = maps.find(({ id }) => id === campaign?.map);
  if (campaign && !map) noteUnknown(problems, 'map', 'map', campaign.map, idsOf(maps));
  if (!campaign || !map || problems.length > 0) throw new CampaignError(problems);
  return { ruleset, campaign, map };
}

/** A campaign as a file to edit, with a map written into it if one is given. */
export const exportText = (file: object, map?: object) =>
  `${JSON.stringify(map ? { ...file, map } : file, null, 2)}\n`;

/** A shipped campaign with some of it changed, read and checked like any other. */
export function variantOf<T extends RulesetTypes>(
  ruleset: string,
  map: unknown,
  file: Record<string, unknown>,
): Setup<T> {
  const problems: Problem[] = [];
  const setup = readAs<T>(ruleset, file, [readMap(map)], problems);
  if (!setup || problems.length > 0) throw new CampaignError(problems);
  return setup;
}

/** If the key or the name is misspelt, the rest can still be checked. */
function rulesetMeantBy(data: Record<string, unknown>): string | undefined {
  const typed = data[nearest('ruleset', Object.keys(data)) ?? 'ruleset'];
  return typeof typed === 'string' ? nearest(typed, GAME_NAMES) : undefined;
}

/** As `readCampaignText`, where the rules that it names may not have been loaded. */
export async function loadCampaignText(text: string, maps: readonly MapFile[]): Promise<Setup> {
  const { data, problems } = readJson(text);
  const meant = v.is(v.looseObject({}), data) ? rulesetMeantBy(data) : undefined;
  if (meant) await loadRules(meant);
  return readCampaign(data, maps, problems);
}

/** The one way in for a file that somebody wrote, so that the app and the command line say the same of it. */
export function readCampaignText(text: string, maps: readonly MapFile[]): Setup {
  const { data, problems } = readJson(text);
  return readCampaign(data, maps, problems);
}

/** Checks a campaign's shape, its names and its sense, or throws a CampaignError that lists what is wrong. */
export function readCampaign(data: unknown, maps: readonly MapFile[], problems: Problem[] = []): Setup {
  if (!v.is(v.looseObject({}), data) || Array.isArray(data)) {
    throw new CampaignError([{ place: '', problem: 'a campaign is one JSON object, in { }' }]);
  }
  const { ruleset } = data;
  const meant = rulesetMeantBy(data);
  if (!isRuleset(ruleset) && ('ruleset' in data || !meant)) {
    problems.push({
      place: 'ruleset',
      problem: `the ruleset is one of: ${GAME_NAMES.join(', ')}${didYouMean(meant)}`,
    });
  }
  const setup = isRuleset(meant)
    ? readAs(meant, 'ruleset' in data ? { ...data, ruleset: meant } : data, maps, problems)
    : null;
  if (!setup || problems.length > 0) throw new CampaignError(problems);
  return setup;
}

export function readAs<T extends RulesetTypes>(
  ruleset: string,
  data: Record<string, unknown>,
  maps: readonly MapFile[],
  problems: Problem[],
): Setup<T> | null {
  const before = problems.length;
  const bringsMap = typeof data.map === 'object' && data.map !== null;
  const own = bringsMap ? readShape(mapShapeOf(data.map), data.map, problems, ['map']) : null;
  const named = bringsMap ? { ...data, map: own?.id ?? 'its-own' } : data;
  const campaign = readShape<T['campaign']>(rulesOf<T>(ruleset).schema, named, problems);
  const patched = problems.length > before;

  const map = bringsMap ? own : maps.find(({ id }) => id === data.map);
  if (!map && typeof data.map === 'string') noteUnknown(problems, 'map', 'map', data.map, idsOf(maps));
  if (!campaign || !map) return null;
  if (!suits(ruleset, map)) {
    const [wanted, given] = 'hexes' in map ? ['areas', 'hexes'] : ['hexes', 'areas'];
    const others = idsOf(maps.filter((each) => suits(ruleset, each)));
    const advice = others.length > 0 ? `; try ${anyOf(others)}` : '';
    problems.push({
      place: 'map',
      problem: `"${ruleset}" needs a map of ${wanted}, and "${map.id}" is one of ${given}${advice}`,
    });
    return null;
  }
  try {
    const inPlay = mapInPlay(map, campaign);
    for (const problem of validateMap(map, campaign.links, inPlay)) problems.push(problem);
    rulesOf<T>(ruleset).prepare(campaign, inPlay);
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    // The sense of a patched campaign is not the sense of what its author wrote.
    const noted = new Set(patched ? problems.map(({ place }) => place) : []);
    for (const problem of error.problems) {
      if (!patched || (problem.naming && !noted.has(problem.place))) problems.push(problem);
    }
  }
  return { ruleset, campaign, map };
}
