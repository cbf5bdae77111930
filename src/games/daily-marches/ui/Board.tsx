import type { BoardProps } from '../../../ui/kit/useBoard';
import type { MarchTypes } from '../rules';

export const Board = ({ screen }: BoardProps<MarchTypes>) => <p>{screen.view.step}</p>;
