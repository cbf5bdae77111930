// Playwright drives only a WebKit of its own making, so Selenium drives WebKitGTK's MiniBrowser.
import { Builder } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import which from 'which';

export async function startWebKit() {
  const port = await findFreePort();
  const service = new DriverService(which.sync('WebKitWebDriver'), {
    port,
    args: [`--port=${port}`],
    loopback: true,
    // With no GPU, drawing through OpenGL is far slower than drawing without it.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}
