import { Check, Eye } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { BlockId } from '../rules/scenario';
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
  return (
    <ul class="tray">
      {tokens.map((token, place) => {
        const { face } = token;
        const selected = face !== null && chosen.includes(face.id);
        const content = (
          <span class="tile-face" aria-hidden>
            <BlockPicture token={token} selected={selected} />
            {selected && <Check class="tick" size={18} strokeWidth={3.5} />}
            {token.exposed && <Eye class="exposed" size={17} />}
            <span>{face ? (caption?.(face.id) ?? face.name) : 'Hidden'}</span>
          </span>
        );
        return (
          <li key={place}>
            {face && onTap ? (
              <button type="button" class="tile" aria-pressed={selected} onClick={() => onTap(face.id)}>
                <span class="unseen">{describe(token)}</span>
                {content}
              </button>
            ) : (
              <div class="tile" role="img" aria-label={describe(token)}>
                {content}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The tray of these blocks as they stand, or none if there are no blocks. */
export const trayOf = (context: PanelProps, blocks: readonly BlockId[], props?: Omit<Props, 'tokens'>) =>
  blocks.length > 0 && <Tray tokens={tokensOf(context, blocks)} {...props} />;
