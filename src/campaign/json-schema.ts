import { GAME_NAMES, rulesOf } from '../games/registry';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { idsOf } from '../engine/map-lookup';
import { HexMapFile } from '../engine/hex-map-file';
import { AreaMapFile } from '../engine/map-file';
import { MAPS } from './catalogue';
import { suits } from './read';

/** For editors. It is made from the schemas that the app checks with, less the checks that are code. */
export function campaignSchema(): string {
  const convert = (schema: Parameters<typeof toJsonSchema>[0]): JsonSchema => ({
    ...toJsonSchema(schema, { typeMode: 'input', ignoreActions: ['check'] }),
    $schema: undefined,
  });
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Bivouac campaign',
    type: 'object',
    required: ['ruleset'],
    properties: { ruleset: { enum: [...GAME_NAMES] } },
    // Asking the ruleset first lets an editor offer only that ruleset's keys.
    allOf: GAME_NAMES.map((name) => {
      const campaign = convert(rulesOf(name).schema);
      const own = { $ref: `#/definitions/${rulesOf(name).onHexes ? 'hexMap' : 'areaMap'}` };
      const map = { anyOf: [{ enum: idsOf(MAPS.filter((each) => suits(name, each))) }, own] };
      return {
        if: { required: ['ruleset'], properties: { ruleset: { const: name } } },
        then: { ...campaign, properties: { ...campaign.properties, map } },
      };
    }),
    definitions: { areaMap: convert(AreaMapFile), hexMap: convert(HexMapFile) },
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
