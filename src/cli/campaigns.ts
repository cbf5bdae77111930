import { shippedCampaigns } from '../campaign/catalogue';
import { count } from '../engine/words';
import { refereeFor } from '../games/registry';

export function listCampaigns({ json }: { json?: boolean }): void {
  const list = shippedCampaigns().map((setup) => {
    const { id, title, turns } = setup.campaign;
    const { rules, scenario } = refereeFor(setup);
    return { id, title, ruleset: setup.ruleset, turns, strength: rules.strength(scenario) };
  });
  if (json) return console.log(JSON.stringify(list, null, 2));
  const width = Math.max(...list.map(({ id }) => id.length));
  for (const { id, title, ruleset, turns, strength } of list) {
    const forces = `Union ${strength.union}, Confederate ${strength.confederate}`;
    console.log(`${id.padEnd(width)} ${title} (${ruleset}), ${count(turns, 'turn')}; ${forces}`);
  }
}
