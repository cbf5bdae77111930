import { at } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import { capitalised, count, NATION, SIDE, signed } from '../../../engine/words';
import { SIGNIFICANT } from './battlefield-value';
import type { Effect } from './effects';
import { BY_WAY } from './names';
import type { Scenario } from './scenario';
import type { CardId } from './state';

const WHERE = new Map([
  ['east', 'in the East'],
  ['west', 'in the West'],
  ['trans-mississippi', 'beyond the Mississippi'],
  ['mississippi-valley', 'in the Mississippi valley'],
  ['coast', 'on the Confederate coast'],
]);

function where(region: string | undefined): string {
  if (region === undefined) return '';
  return ` ${WHERE.get(region) ?? `in ${region.split('-').map(capitalised).join(' ')}`}`;
}

/** A card's text is made from its effects, so that it cannot say one thing and do another. */
export function cardWords(scenario: Scenario, card: CardId): string {
  const { effects } = at(scenario.campaign.cards, card);
  const mirrored = (effect: Effect) =>
    effects.some(
      (other) => JSON.stringify(other) === JSON.stringify({ ...effect, side: enemyOf(effect.side) }),
    );
  const sentences = effects.flatMap((effect) => {
    const words = effectWords(scenario, effect);
    if (!mirrored(effect)) return words;
    return effect.side === 'union' ? `${words} So too for the Confederacy.` : [];
  });
  return sentences.join(' ');
}

function effectWords(scenario: Scenario, effect: Effect): string {
  const [side, nation, enemy] = [
    SIDE[effect.side],
    `The ${NATION[effect.side]}`,
    NATION[enemyOf(effect.side)],
  ];
  switch (effect.effect) {
    case 'kentucky': {
      const otherwise = effect.otherwise.map((each) => effectWords(scenario, each)).join(' ');
      return `Neutral Kentucky joins the ${NATION[effect.side]}.${otherwise && ` If Kentucky has already taken a side: ${otherwise}`}`;
    }
    case 'rp':
      return `${nation} has ${Math.abs(effect.by)} RP ${effect.by > 0 ? 'more' : 'less'} to spend.`;
    case 'units':
      return `${nation} gets ${Math.abs(effect.by)} ${effect.by > 0 ? 'more' : 'fewer'} ${effect.arm} among its new units.`;
    case 'experience':
      return `${nation} brings ${count(effect.units, 'weakened unit')} to full strength.`;
    case 'score':
      return `${nation} gains ${effect.vp} VP.`;
    case 'win-for-vp':
      return `${nation} gains ${effect.vp} VP if it wins a battle by ${SIGNIFICANT} or more.`;
    case 'win-or-sack':
      return `${nation} must win a battle by ${SIGNIFICANT} or more, or lose a senior commander of the enemy’s choice.`;
    case 'sack':
      return `The ${enemy} picks a senior ${side} army commander, who is dismissed.`;
    case 'lose-commander': {
      const commander = scenario.campaign.commanders.find(({ id }) => id === effect.commander);
      return `${nation} loses ${commander?.name ?? effect.commander} for good.`;
    }
    case 'free-redoubts':
      return `${nation} may build ${count(effect.count, 'redoubt')} for nothing.`;
    case 'free-markers':
      return `${nation} gets ${count(effect.count, 'move marker')} for nothing.`;
    case 'lose-marker':
      return `${nation} loses the first move marker that it places.`;
    case 'depot-raid':
      return `The ${enemy} burns a ${side} depot${where(effect.region)} that no army guards.`;
    case 'supply-reach':
      return `${side} depots reach ${count(Math.abs(effect.by), 'area')} ${effect.by > 0 ? 'further' : 'less'}.`;
    case 'attrition':
      return `Each ${side} army${where(effect.region)} takes a hit.`;
    case 'exposed':
      return `${nation} must show what is in its largest army.`;
    case 'no-movement':
      return `No ${side} army moves ${BY_WAY[effect.way]}.`;
    case 'way-cost':
      return `${side} moves ${BY_WAY[effect.way]} cost ${Math.abs(effect.by)} RP ${effect.by > 0 ? 'more' : 'less'}.`;
    case 'short-marches':
      return `${side} armies march at most ${count(effect.areas, 'area')} a move.`;
    case 'river-barred':
      return `${side} armies cannot cross or use a navigable river, and get no bonus behind one.`;
    case 'battle':
      return `${side} armies fight at ${signed(effect.by)} in ${effect.role ?? 'battle'}${where(effect.region)}.`;
  }
}
