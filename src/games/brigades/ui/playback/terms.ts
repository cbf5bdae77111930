import { capitalised } from '../../../../ui/common/words';
import type { Term, TermName } from '../../rules/events';

const NAMES: Partial<Record<TermName, string>> = {
  'division-leader': 'Division leader in reach',
  exceptional: 'Exceptional brigadier',
  column: 'In column',
  works: 'In works',
  'key-lost': 'Key position lost',
  'behind-town': 'Behind the town',
  exposed: 'Exposed target',
  'lost-to-fire': 'Stands just lost to fire',
  'confederate-charge': 'Confederates charging',
  'cavalry-charge': 'Cavalry charging',
};

const spaced = (name: string) => name.replaceAll('-', ' ');

export const termName = ({ name, ground }: Term) =>
  (NAMES[name] ?? capitalised(spaced(name))) + (ground ? `: ${spaced(ground)}` : '');
