// Gets WebKitGTK's driver and a display for it, if they are not on PATH.
import which from 'which';
import { aptInstall, hasApt } from '../browser/apt';

if (!['WebKitWebDriver', 'xvfb-run'].every((name) => which.sync(name, { nothrow: true }))) {
  if (!hasApt()) throw new Error('The WebKit test needs WebKitWebDriver and xvfb-run on PATH.');
  aptInstall('webkit2gtk-driver xvfb xauth');
}
