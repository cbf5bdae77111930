import type { BoardProps } from '../../../ui/kit/game-screens';
import type { BrigadeTypes } from '../rules';

export const Board = ({ screen }: BoardProps<BrigadeTypes>) => <p>Turn {screen.view.turn}</p>;
