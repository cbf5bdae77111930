// WebKit may start a worker outside the service worker's care, and offline it could then fetch nothing.
// So the page fetches for it.

export type FileFetcher = (address: string) => Promise<ArrayBuffer>;

let fetcher: FileFetcher = async (address) => (await fetch(address)).arrayBuffer();

export const fetchAppFile: FileFetcher = (address) => fetcher(address);

/** In a worker, it is given the page's `fetchAppFile`. */
export function fetchThrough(page: FileFetcher): void {
  fetcher = page;
}
