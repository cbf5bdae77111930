import { Button } from './common/Button';
import { reloadApp, reloading } from './updates';

export function ReloadButton({ tone, refusal }: { tone?: 'primary'; refusal?: string | false }) {
  return (
    <Button
      tone={tone}
      refusal={reloading.value ? 'Looking for a newer version first.' : refusal}
      onClick={reloadApp}
    >
      {reloading.value ? 'Reloading…' : 'Reload'}
    </Button>
  );
}
