import { useEffect, useMemo } from 'preact/hooks';
import { inDeeperFog, refereeFor, type Setup } from '../../games/registry';
import { useLoaded } from '../common/useLoaded';
import { campaignScreensOf, loadBoard, loadCampaignScreens } from '../game/game-parts';
import { LAZY_PARTS } from '../lazy-parts';
import { CampaignSketch } from './CampaignSketch';

interface Props {
  setup: Setup;
  foggy: boolean;
  facts: string;
}

export function NewGameBriefing({ setup, foggy, facts }: Props) {
  const { scenario } = useMemo(() => refereeFor((foggy && inDeeperFog(setup)) || setup), [setup, foggy]);
  const screens = useLoaded(() => loadCampaignScreens(setup.ruleset).then(() => campaignScreensOf(setup)));
  // The board will be wanted in a moment, and whoever wants it will meet any failure again.
  LAZY_PARTS.game.use(screens !== null);
  useEffect(() => {
    if (screens) loadBoard(setup.ruleset).catch(() => undefined);
  }, [screens]);
  return (
    <>
      <section class="situation">
        <CampaignSketch setup={setup} objectives />
        <p class="note">{facts}</p>
      </section>
      {screens ? <screens.Briefing scenario={scenario} /> : <div class="briefing-space" />}
    </>
  );
}
