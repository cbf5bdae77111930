// Where the rulebook explains each thing on the screen.
import type { Citation, Rule } from '../../../ui/common/citation';
import type { Term } from '../rules/odds';
import type { Step } from '../rules/state';

export const STEP_RULES: Record<Step, Rule> = {
  deployment: 'daily-marches#a-hidden-set-up',
  initiative: 'daily-marches#the-day',
  march: 'daily-marches#marching',
  'grand-assault': 'daily-marches#assaults',
  retreat: 'daily-marches#retreat',
  advance: 'daily-marches#results',
  over: 'daily-marches#winning',
};

const inCombat = (phrase: string): Citation => ({ rule: 'daily-marches#combat', phrase });

export const TERM_RULES: Record<Term['kind'], Citation> = {
  odds: inCombat('rounded for the defender'),
  tactics: inCombat('best tactics'),
  kind: inCombat('points that it has left'),
  guns: inCombat('guns'),
  river: inCombat('over a river'),
  creek: inCombat('over a creek'),
  mountain: inCombat('mountain'),
  flank: { rule: 'daily-marches#flanks' },
  refused: { rule: 'daily-marches#flanks', phrase: 'refused flanks' },
  rain: { rule: 'daily-marches#weather', phrase: 'rain' },
  fog: { rule: 'daily-marches#weather', phrase: 'fog' },
  surprise: { rule: 'daily-marches#across-the-rappahannock', phrase: 'surprise' },
  'artillery-leader': inCombat('artillery leader'),
  special: { rule: 'daily-marches#across-the-rappahannock', phrase: 'stafford heights' },
};
