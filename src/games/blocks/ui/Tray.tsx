import type { ComponentChildren } from 'preact';
import { sum, unique } from '../../../engine/lists';
import type { BlockId } from '../rules/scenario';
import { totalInBrief, totalWords } from '../../../ui/kit/strength-words';
import { type Tile, TileTray, type TrayTotal } from '../../../ui/kit/TileTray';
import { BlockPicture } from './BlockArt';
import { type PanelProps, tokensOf } from './panel-props';
import { describe, type Token, totalOf } from './tokens';

interface Props {
  tokens: readonly (Token & { area?: number })[];
  chosen?: readonly BlockId[];
  onTap?: (id: BlockId) => void;
  /** In place of the block's name. */
  caption?: (id: BlockId) => ComponentChildren;
}

/** Only blocks that stand together are added up. */
function trayTotal(tokens: Props['tokens'], chosen: readonly BlockId[]): TrayTotal | null {
  const total = unique(tokens.map(({ area }) => area)).length === 1 && totalOf(tokens);
  if (!total) return null;
  const [figure, label] = [totalInBrief(total), totalWords(total, 'SP')];
  const picked = sum(tokens, ({ face, sp = 0 }) => (face && chosen.includes(face.id) ? sp : 0));
  if (picked === 0 || picked === total.most) return { figure, caption: 'SP', label };
  return { figure: `${picked}`, caption: `of ${figure} SP`, label: `${picked} SP picked, of ${label}` };
}

export function Tray({ tokens, chosen = [], onTap, caption }: Props) {
  const tiles = tokens.map((token): Tile => {
    const { face, exposed } = token;
    const selected = face !== null && chosen.includes(face.id);
    return {
      picture: <BlockPicture token={token} selected={selected} />,
      caption: face ? (caption?.(face.id) ?? face.name) : 'Hidden',
      label: describe(token),
      exposed,
      chosen: selected,
      onClick: face && onTap ? () => onTap(face.id) : undefined,
    };
  });
  return <TileTray tiles={tiles} total={caption ? null : trayTotal(tokens, chosen)} />;
}

/** The tray of these blocks as they stand, or none if there are no blocks. */
export const trayOf = (context: PanelProps, blocks: readonly BlockId[], props?: Omit<Props, 'tokens'>) =>
  blocks.length > 0 && <Tray tokens={tokensOf(context, blocks)} {...props} />;
