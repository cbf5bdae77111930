import type { Refusal } from '../rules/actions';

export const REFUSALS: Record<Refusal, string> = {
  'not-now': 'That cannot be done just now.',
  'not-yours': 'That is not one of your units or leaders on the map.',
  'not-offered': 'That is not one of the choices.',
  'bad-deployment': 'Every hidden unit needs a hex inside the marked area.',
  'too-tired': 'At fatigue 4 a unit can do no more today.',
  held: 'A rule of this campaign keeps them where they are for now.',
  'opening-order': 'The campaign opens with set orders, and another comes first.',
  'out-of-command': 'A leader commands only his own units, within 3 hexes and with no enemy between.',
  'not-marching': 'That unit is not part of this march, or has finished it.',
  'not-adjacent': 'A march goes from each hex to one beside it.',
  impassable: 'There is no way through: a river needs an open crossing, and a mountain a road.',
  'enemy-there': 'The enemy holds that hex.',
  'stopped-by-zone': 'A unit must stop when it comes beside the enemy.',
  'keeps-out-of-zones': 'A grand division on the march may not come beside the enemy.',
  confined: 'This garrison must stay inside the defences, or make for the nearest fort.',
  'too-far': 'Too far for the movement points that are left.',
  'cannot-refuse': 'Refusing flanks takes 2 movement points, and cannot be done on coming beside the enemy.',
  'cannot-force': 'A unit may force its march only once, and not while it is disorganised.',
  'cannot-attack':
    'It cannot attack now: it is artillery, worn out or with a grand division, or has moved along the enemy’s front.',
  'no-target': 'There is no enemy there that it can attack from this hex.',
  fog: 'In fog there are no assaults, and a unit attacks only from where it began.',
  'bad-retreat': 'A retreat must go far enough, end clear of the enemy, and lose as few men as it can.',
};
