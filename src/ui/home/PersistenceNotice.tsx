import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { Chip } from '../common/Button';
import { askIfKept, askToKeep, persistent } from './persistence';

export function PersistenceNotice() {
  const [asked, setAsked] = useState(false);
  useEffect(askIfKept, []);
  if (persistent.value === null) return null;
  const ask = () => {
    setAsked(true);
    askToKeep();
  };
  return (
    <div class="safekeeping note" role="status">
      {persistent.value ? <ShieldCheck size={18} aria-hidden /> : <ShieldAlert size={18} aria-hidden />}
      <p>
        {persistent.value
          ? 'The browser has agreed to keep your games until you delete them.'
          : `The browser has ${asked ? 'still ' : ''}not agreed to keep your games, and may clear them if space runs short. Installing helps, and so does a backup.`}
      </p>
      {!persistent.value && !asked && <Chip onClick={ask}>Ask it</Chip>}
    </div>
  );
}
