// Where the rulebook explains each thing on the screen.
import type { Term } from '../rules/events';
import type { Prospect } from '../rules/prospects';
import type { Step } from '../rules/state';
import type { Citation, Rule } from '../../../ui/common/citation';

export const STEP_RULES: Record<Step, Rule> = {
  deployment: 'blocks#special-rules',
  arrival: 'blocks#a-turn',
  'going-home': 'blocks#a-turn',
  raiders: 'blocks#cavalry',
  replacements: 'blocks#a-turn',
  reinforcements: 'blocks#a-turn',
  drafts: 'blocks#special-rules',
  orders: 'blocks#orders',
  reaction: 'blocks#lees-reaction',
  'reaction-failed': 'blocks#lees-reaction',
  'next-battle': 'blocks#battle',
  'main-force': 'blocks#battle',
  'press-on': 'blocks#battle',
  stand: 'blocks#battle',
  retreat: 'blocks#retreat',
  over: 'blocks#winning',
};

const inBattle = (phrase: string): Citation => ({ rule: 'blocks#battle', phrase });

export const TERM_RULES: Record<Term['reason'], Citation> = {
  strength: inBattle('a die for every 3 sp'),
  crossing: inBattle('attacking over a river'),
  paired: inBattle('attacking by a paired march'),
  fog: { rule: 'blocks#events-and-weather', phrase: 'begin next to' },
  works: inBattle('attacking works'),
  trench: inBattle('defending in a trench'),
  fortress: inBattle('a place in a fortress'),
  'at-least-one': inBattle('always at least one'),
  'side-at-least-one': inBattle('never to less than one die'),
  leader: inBattle('a leader whose block'),
};

export const PROSPECT_RULES: Record<Prospect['kind'], Citation> = {
  paired: { rule: 'blocks#orders', phrase: 'paired march' },
  'pair-open': { rule: 'blocks#orders', phrase: 'paired march' },
  crossing: TERM_RULES.crossing,
  fog: TERM_RULES.fog,
  heat: { rule: 'blocks#events-and-weather', phrase: 'marches 3 links' },
  spoil: { rule: 'blocks#winning', phrase: 'spoils' },
  forage: { rule: 'blocks#special-rules', phrase: 'rations' },
  fortress: TERM_RULES.fortress,
  trenches: TERM_RULES.works,
  stragglers: inBattle('stragglers'),
  apart: inBattle('latecomers'),
  screen: { rule: 'blocks#cavalry', phrase: 'nothing but cavalry' },
  'lifts-ban': { rule: 'blocks#special-rules' },
  inroad: { rule: 'blocks#special-rules' },
};
