import { findCampaign } from '../../../src/campaign/catalogue';
import { SeededDice, seedFrom } from '../../../src/engine/dice';
import { advance, begin } from '../../../src/engine/game';
import { framesOf } from '../../../src/engine/replay';
import { seatOf } from '../../../src/engine/seat';
import { refereeFor } from '../../../src/games/registry';
import { fighterIn } from '../../games/fighters';

/** A whole game: its frames, and every event as the rules gave it. */
export function played(campaign: string, seed: number) {
  const referee = refereeFor(findCampaign(campaign)!);
  const { rules, scenario } = referee;
  const player = fighterIn(scenario);
  const whim = new SeededDice(seedFrom(seed + 1000));
  let { head, entry } = begin(referee, seedFrom(seed));
  const chronicle = [entry];
  const events = [...rules.start(scenario, new SeededDice(seedFrom(seed))).events];
  for (let decision; (decision = referee.look(head.position).decision); chronicle.push(entry)) {
    const action = player(decision, () => referee.viewOfAsked(referee.look(head.position)), whim);
    events.push(
      ...rules.apply(
        scenario,
        head.position.state,
        action,
        new SeededDice(head.position.dice),
        seatOf(decision),
      ).events,
    );
    ({ head, entry } = advance(referee, head, action));
  }
  return { referee, scenario, events, frames: framesOf(rules, chronicle), last: head.position };
}
