// Part of the service worker. Another app shares by posting a form, which a static host cannot
// take, so it is kept for src/system/launch.ts to open.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "POST" || !request.url.endsWith("/share")) return;
  const keep = async () => {
    const cache = await self.caches.open("samurai-shared");
    await cache.put("shared", new self.Response(await request.formData()));
  };
  const openGame = () => self.Response.redirect("./?open=shared", 303);
  event.respondWith(keep().then(openGame, openGame));
});
