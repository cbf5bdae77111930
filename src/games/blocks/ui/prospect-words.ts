import type { Prospect } from '../rules/prospects';
import { SUNSTROKE } from '../rules/special/event-table/heat';
import { capitalised, halves, listOf } from '../../../ui/common/words';
import { crossingName, type Names } from './names';

function joiningWords(needs: readonly number[]): string {
  const first = needs.findIndex((die) => die > 0);
  if (first < 0) return 'cannot join';
  const dice = needs.slice(first).map((die, nth) => (nth === 0 ? `${die} or less` : `${die}`));
  return `joins ${first > 0 ? `from round ${first + 1}, ` : ''}on ${dice.join(', then ')}`;
}

/** What it is, what it costs (in red), and when. */
export function prospectWords(names: Names, prospect: Prospect, movers: number): [string, string, string] {
  const some = (blocks: number) => (blocks < movers ? ` (${blocks} of ${movers})` : '');
  const lessADie = movers > 1 ? '−1 die each' : '−1 die';
  switch (prospect.kind) {
    case 'paired': {
      const who = prospect.blocks.length < movers ? `: ${names.blocks(prospect.blocks)}` : '';
      return [`Paired march${who}`, lessADie, 'in round one'];
    }
    case 'crossing':
      return [capitalised(crossingName(prospect.over)), lessADie, 'in round one'];
    case 'fortress':
      return ['A fortress', lessADie, 'and +2 to defenders'];
    case 'trenches':
      return ['Trenches', lessADie, 'if half his SP are in them'];
    case 'stragglers':
      return [`Stragglers${some(prospect.blocks)}`, 'a step lost', 'on a 6'];
    case 'fog':
      return ['Fog', lessADie, 'every round'];
    case 'heat':
      return [`Heat${some(prospect.blocks)}`, 'a step lost', `on a ${SUNSTROKE} or 6`];
    case 'spoil':
      return [prospect.title, '', `+${halves(prospect.vp)} VP as your turn ends`];
    case 'forage':
      return prospect.needs > 0
        ? ['Forage', '', `on ${prospect.needs} or less`]
        : ['Forage', 'none', 'after so long a march'];
    case 'apart':
      return ['Coming by another link', joiningWords(prospect.needs), 'if not the main force'];
    case 'screen':
      return ['Cavalry alone', '', 'it screens, then falls back'];
    case 'lifts-ban':
      return [prospect.title, 'will be free to attack', ''];
    case 'inroad':
      return [`First into ${listOf(prospect.areas.map(names.area))}`, '', `+${halves(prospect.vp)} VP`];
    case 'pair-open':
      return ['Half a paired march', '', 'your next paired block goes free'];
  }
}
