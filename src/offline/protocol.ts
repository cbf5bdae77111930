// What the page, the manifest and the service worker must agree on.

/** The worker answers this message with whether every file is in its cache, once it has tried to fetch any that are not. */
export const CHECK_CACHE = 'CHECK_CACHE';

/** The query of the address that a share is posted to, and that the page is then opened at. */
export const SHARE_QUERY = '?share';

/** The query of the Reload link in index.html, for a page whose script never ran. */
export const RELOAD_QUERY = '?reload';

/** Where a share waits for the page: a cache's name, and its key there. */
export const SHARE_STORE = 'bivouac-share';

export const SHARE_FIELDS = { files: 'files', text: 'text' };
