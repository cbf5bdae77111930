export function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: file.name }).click();
  // Safari reads the address only after it has asked the user.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Hands the browser a JSON file to download. */
export const saveFile = (name: string, text: string) =>
  download(new File([text], name, { type: 'application/json' }));
