import { Button } from './common/Button';
import { reloadApp, reloading } from './updates';

export function ReloadButton({ tone }: { tone?: 'primary' }) {
  return (
    <Button tone={tone} refusal={reloading.value && 'Looking for a newer version first.'} onClick={reloadApp}>
      {reloading.value ? 'Reloading…' : 'Reload'}
    </Button>
  );
}
