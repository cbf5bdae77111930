import { execSync } from 'node:child_process';
import which from 'which';

export const hasApt = () => which.sync('apt-get', { nothrow: true }) !== null;

export function aptInstall(packages: string): void {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo ';
  for (const command of ['update -qq', `install -y -qq ${packages}`])
    execSync(`${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get ${command}`, { stdio: 'inherit' });
}
