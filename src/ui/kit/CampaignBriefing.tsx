import type { ComponentChildren } from 'preact';
import type { Scale } from '../../engine/result';
import { type BySide, type Side, SIDES } from '../../engine/side';
import { NATION } from '../common/words';
import { VictoryTable } from './VictoryTable';
import { type Row, Rows, Section } from './Section';

interface Props {
  campaign: { summary: string; sides: BySide<{ aim: string }>; victory: Scale };
  /** What a side has to spend, what scores for it, and a word on its army. */
  sideOf?: (side: Side) => { means: string; objectives: readonly Row[]; note: string };
  endings?: readonly string[];
  rules: readonly string[];
  /** The least by which the score can change. */
  step?: number;
  /** Follows the rules. */
  children?: ComponentChildren;
}

/** Each side's aims, the special rules and the scale of victory. */
export function CampaignBriefing({ campaign, sideOf, endings, rules, step, children }: Props) {
  return (
    <>
      <p>{campaign.summary}</p>
      {SIDES.map((side) => {
        const more = sideOf?.(side);
        const title = `The ${NATION[side]}${more ? ` · ${more.means}` : ''}`;
        return (
          <Section key={side} title={title} side={side} paragraphs={[campaign.sides[side].aim]}>
            {more && <Rows soft rows={more.objectives} />}
            {more && <p class="note">{more.note}</p>}
          </Section>
        );
      })}
      {endings && <Section title="How it ends" paragraphs={endings} />}
      {(rules.length > 0 || children) && (
        <Section title="Rules of this campaign" paragraphs={rules}>
          {children}
        </Section>
      )}
      <VictoryTable scale={campaign.victory} step={step} forecast={null} />
    </>
  );
}
