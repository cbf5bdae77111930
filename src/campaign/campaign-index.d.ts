/** Made by tools/build/campaign-index.ts. */
declare module 'virtual:campaign-index' {
  const index: readonly import('./listing').ShippedListing[];
  export default index;
}
