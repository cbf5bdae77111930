import { at, unique } from '../../../engine/lists';
import { SIDES } from '../../../engine/side';
import type { Objective, Scenario } from '../rules/scenario';
import { anyOf, halves, NATION } from '../../../ui/common/words';
import { VictoryScaleBar } from '../../../ui/game/VictoryScaleBar';
import { districtWords, isDistrict, payOf, risesWords } from './bounty-words';
import { EventTable } from './EventTable';
import { namesOf } from './names';
import { commandWords, rulesInWords } from './special-words';

export function worthOf({ suddenDeath, vp, eachTurn }: Objective): string {
  return suddenDeath ? 'wins at once' : `${halves(vp)} VP${eachTurn ? ' a turn' : ''}`;
}

export function Briefing({ scenario }: { scenario: Scenario }) {
  const { campaign, objectives, bounties, inroads, spoils } = scenario;
  const names = namesOf(scenario);
  return (
    <>
      <p>{campaign.summary}</p>
      {SIDES.map((side) => (
        <section key={side}>
          <h3 class={`${side}-ink`}>
            The {NATION[side]} · {campaign.sides[side].cap} CAP a turn
          </h3>
          <p>{campaign.sides[side].aim}</p>
          <ul class="rows soft">
            {objectives
              .filter((objective) => objective.side === side)
              .map((objective) => (
                <li key={objective.area}>
                  <span>{names.area(objective.area)}</span>
                  <span>{worthOf(objective)}</span>
                </li>
              ))}
            {bounties
              .filter((bounty) => bounty.side === side)
              .map((bounty) => (
                <li key={bounty.place}>
                  <span>
                    {bounty.title}
                    {isDistrict(bounty) && <small>{districtWords(scenario, bounty)}</small>}
                    {bounty.rises.length > 0 && <small>{risesWords(bounty)}</small>}
                  </span>
                  <span>{payOf(bounty)}</span>
                </li>
              ))}
            {inroads
              .filter((inroad) => inroad.side === side)
              .map(({ place, title, vp }) => (
                <li key={place}>
                  <span>{title}</span>
                  <span>{halves(vp)} VP each</span>
                </li>
              ))}
            {unique(spoils.flatMap((spoil) => (spoil.side === side ? spoil.place : []))).map((place) => {
              const places = spoils.filter((spoil) => spoil.place === place);
              const { title, cavalryToo } = at(places, 0);
              return (
                <li key={place}>
                  <span>
                    {title}
                    <small>
                      For infantry{cavalryToo && ' or cavalry'} that ends its turn at{' '}
                      {anyOf(places.map(({ area, vp }) => `${names.area(area)} (${halves(vp)})`))}.
                    </small>
                  </span>
                  <span>once each</span>
                </li>
              );
            })}
          </ul>
          <p class="note">{commandWords(scenario, side)}</p>
        </section>
      ))}
      <section>
        <h3>Rules of this campaign</h3>
        {rulesInWords(scenario).map((rule, index) => (
          <p key={index}>{rule}</p>
        ))}
        <EventTable scenario={scenario} />
      </section>
      <VictoryScaleBar scale={campaign.victory} forecast={null} />
    </>
  );
}
