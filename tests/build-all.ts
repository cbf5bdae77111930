// The global setup of tests that run the built command line, which also serves the app.
import { buildIfStale } from '../tools/fresh-build';

export default () => buildIfStale('app', 'cli');
