import './risks.css';
import { TriangleAlert } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { oneStop } from '../common/words';
import type { Risk, Risks, Warning } from './risks';

/** The map is drawn a frame after the sheet, and should not wait for this either. */
const AFTER_THE_MAP_MS = 60;

interface Lines {
  risks: unknown;
  warnings: readonly Warning[];
  threat: string | false | undefined;
}

/** What a player should know before he takes these actions, or null if they carry no risk. */
export function riskLines<Action>(risks: Risks<Action> | undefined, actions: readonly Action[]) {
  const risk = risks?.of(actions);
  return risk ? <RiskLines key={JSON.stringify(actions)} risk={risk} risks={risks} /> : null;
}

/** There are new `risks` with each view, and the same actions are then reckoned afresh. */
function RiskLines({ risk, risks }: { risk: Risk; risks: unknown }) {
  const [found, setFound] = useState<Lines>();
  useEffect(() => {
    const reckon = () => setFound({ risks, warnings: risk.warnings(), threat: risk.threat && risk.threat() });
    const timer = setTimeout(reckon, AFTER_THE_MAP_MS);
    return () => clearTimeout(timer);
  }, [risks]);
  const lines = found?.risks === risks ? found : undefined;
  return (
    <div class={risk.threat ? 'risks threatened' : 'risks'} role="status" aria-busy={!lines}>
      {lines?.warnings.map(({ text }) => (
        <p class="attack-ink">
          <TriangleAlert size={14} aria-hidden /> {oneStop(text)}
        </p>
      ))}
      {lines?.threat && <p>{oneStop(lines.threat)}</p>}
    </div>
  );
}
