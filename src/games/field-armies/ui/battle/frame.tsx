// What the secret pick and the revealed battle have in common.
import type { ComponentChildren } from 'preact';
import { battleOf, type Term } from '../../rules/state';
import { valueOf } from '../../rules/battlefield-value';
import { TermSum } from '../../../../ui/kit/SideCard';
import type { PanelProps } from '../panel-props';
import { armyName, BY_WAY, termName } from '../names';
import { TERM_RULES } from '../rule-links';

export function frameOf({ board, names, suggest, prompt }: PanelProps, cards: ComponentChildren) {
  const { area, from, way, attacker, over } = battleOf(board);
  const caption = `${armyName(attacker)} attacks ${way === 'foot' ? `from ${names.area(from)}` : BY_WAY[way]}`;
  return {
    label: 'Battlefields',
    rule: 'field-armies#battle',
    place: names.area(area),
    rounds: [{ caption, cards }],
    step: `${board.step} ${board.active}`,
    prompt,
    onSuggest: over ? null : suggest,
  } as const;
}

export function Terms({ terms }: { terms: readonly Term[] }) {
  const summed = terms.map((term) => {
    const { name, value, cancelled } = term;
    return { ...TERM_RULES[name], text: termName(term), value, cancelled, rolled: name === 'die' };
  });
  const name = summed.some(({ rolled }) => rolled) ? 'Value' : 'Before the dice';
  return <TermSum terms={summed} name={name} total={valueOf(terms)} />;
}
