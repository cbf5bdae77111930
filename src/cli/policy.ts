/** The app may load its own files, and nothing else. The page carries this, since a static host sets no headers. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
