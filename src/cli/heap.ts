import { setFlagsFromString } from 'node:v8';

/**
 * The computer players hold about 12 MB and make garbage fast. With memory to spare, V8 lets that grow fourfold
 * between collections. This has it collect when the heap has grown by a fifth.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=20');
}
