import type { ComponentChildren } from 'preact';
import type { BlockId } from '../rules/scenario';
import { type Tile, TileTray } from '../../../ui/kit/TileTray';
import { BlockPicture } from './BlockArt';
import { type PanelProps, tokensOf } from './panel-props';
import { describe, type Token } from './tokens';

interface Props {
  tokens: readonly Token[];
  chosen?: readonly BlockId[];
  onTap?: (id: BlockId) => void;
  /** In place of the block's name. */
  caption?: (id: BlockId) => ComponentChildren;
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
  return <TileTray tiles={tiles} />;
}

/** The tray of these blocks as they stand, or none if there are no blocks. */
export const trayOf = (context: PanelProps, blocks: readonly BlockId[], props?: Omit<Props, 'tokens'>) =>
  blocks.length > 0 && <Tray tokens={tokensOf(context, blocks)} {...props} />;
