// The global setup of the browser tests.
import { buildIfStale } from '../tools/fresh-build';

export default () => buildIfStale('app');
