// Whether the whole war between normal generals looks like the war.
import { findCampaign } from '../../src/campaign/catalogue';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { refereeFor, type Setup } from '../../src/games/registry';
import { FIRST_SEED, percent, tableFor } from './matches';

const GAMES = 200;
const SPRING_1863 = 9;

const setup = findCampaign('war-1861') as Setup<FieldArmyTypes>;
const { areas } = refereeFor(setup).scenario.map;
const play = tableFor(setup);
const counts = { unionWins: 0, early: 0, bothCities: 0, takesAtlanta: 0, keepsAtlanta: 0, losesCapital: 0 };
for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
  const seen = { bothCities: false, takesAtlanta: false, keepsAtlanta: false };
  const { result, turn, board } = play(
    seed,
    { union: 'normal', confederate: 'normal' },
    (before, _, { moment }) => {
      const holds = (id: string) =>
        moment.view.board.control[areas.findIndex((area) => area.id === id)] === 'union';
      if (before.view.turn === SPRING_1863) seen.bothCities = holds('nashville') && holds('new-orleans');
      seen.keepsAtlanta = holds('atlanta');
      seen.takesAtlanta ||= seen.keepsAtlanta;
    },
  );
  const facts = {
    ...seen,
    unionWins: result?.winner === 'union',
    early: turn <= setup.campaign.turns / 3,
    losesCapital: board.ending === 'capital',
  };
  for (const fact of Object.keys(counts) as (keyof typeof counts)[]) counts[fact] += Number(facts[fact]);
}
for (const [fact, count] of Object.entries(counts))
  console.log(`war-1861, ${fact}: ${percent(count, GAMES)}`);
