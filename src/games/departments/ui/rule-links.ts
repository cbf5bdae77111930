// Where the rulebook explains each thing on the screen.
import type { TermKind } from '../rules/state';
import type { Citation, Rule } from '../../../ui/common/citation';

export const STEP_RULES = {
  sheet: 'departments#the-turn',
  orders: 'departments#orders',
  forces: 'departments#forces',
  generals: 'departments#generals',
  stance: 'departments#stance',
  works: 'departments#works',
  supply: 'departments#supply',
  cavalry: 'departments#cavalry',
  squadrons: 'departments#squadrons',
  production: 'departments#production',
  dispatches: 'departments#dispatches',
  battle: 'departments#battle',
  over: 'departments#winning',
} satisfies Record<string, Rule>;

const inBattle = (phrase: string): Citation => ({ rule: STEP_RULES.battle, phrase });

export const TERM_RULES: Record<TermKind, Citation> = {
  troops: inBattle('most men are raw'),
  general: inBattle('the general is raw'),
  odds: inBattle('odds in men'),
  undrilled: inBattle('undrilled'),
  demoralised: inBattle('most men are demoralised'),
  hungry: inBattle('hungry'),
  quarrel: inBattle('quarrel'),
  artillery: inBattle('more artillery'),
  rifles: inBattle('has rifles'),
  repeaters: inBattle('repeaters'),
  squadron: inBattle('a squadron'),
  river: inBattle('a river crossing'),
  mountain: inBattle('a mountain'),
  landing: inBattle('a landing'),
  fieldworks: inBattle('defending fieldworks'),
  fort: inBattle('defending a fort'),
  press: inBattle('press'),
  reserve: inBattle('reserve'),
  flanking: inBattle('flank'),
  flanked: inBattle('flank'),
};
