import { SHARE_STORE } from './protocol';

/** Keeps what another app has shared, and sends the window on to the page, which takes it from there. */
export async function keepShare({ request }: { request: Request }): Promise<Response> {
  try {
    const cache = await caches.open(SHARE_STORE);
    await cache.put(SHARE_STORE, new Response(await request.formData()));
    return Response.redirect(request.url, 303);
  } catch (error) {
    const advice = 'Save the file, open Bivouac, and choose Import a game.';
    return new Response(`Bivouac could not take what was shared (${String(error)}). ${advice}`, {
      status: 500,
    });
  }
}
