// Files that the system hands to the installed app: from a share sheet, or by Open with.
import { RELOAD_QUERY, SHARE_FIELDS, SHARE_QUERY, SHARE_STORE } from '../offline/protocol';
import { importing } from './files/file-dialogs';

declare global {
  interface Window {
    launchQueue?: { setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void };
  }
}

async function takeShare(): Promise<File[]> {
  if (!('caches' in window)) return [];
  const kept = await caches.match(SHARE_STORE, { cacheName: SHARE_STORE });
  if (!kept) return [];
  const form = await kept.formData();
  await caches.delete(SHARE_STORE);
  const files = form.getAll(SHARE_FIELDS.files).filter((each) => each instanceof File);
  // A form with no file has one with no name. Text beside a file is only the sender's note.
  const named = files.filter(({ name }) => name !== '');
  return named.length > 0 ? named : [new File(form.getAll(SHARE_FIELDS.text), 'Shared text')];
}

const importEach = (files: File[]) => void (importing.value = files);

export function receiveFiles(): void {
  if (location.search === SHARE_QUERY) void takeShare().then(importEach);
  // A query has done its work by now, and must not do it again at a reload.
  if ([SHARE_QUERY, RELOAD_QUERY].includes(location.search))
    history.replaceState(history.state, '', location.pathname + location.hash);
  // Chromium hands the same files over again at each reload, when the game may have moved on.
  const [load] = performance.getEntriesByType('navigation');
  if (load instanceof PerformanceNavigationTiming && load.type === 'reload') return;
  window.launchQueue?.setConsumer(
    ({ files }) => void Promise.all(files.map((handle) => handle.getFile())).then(importEach),
  );
}
