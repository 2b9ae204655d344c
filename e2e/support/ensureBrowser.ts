import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './findBrowser';

function installIfMissing(command: string) {
  if (findBrowser()) return;
  console.error(`No Chrome or Chromium is installed. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { stdio: 'inherit', shell: true, env });
}

// A bare Debian container also lacks the libraries that Playwright's download needs.
if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  installIfMissing('apt-get update -qq && apt-get install -y -qq chromium-headless-shell');
}
installIfMissing('npx playwright install --no-shell chromium');

if (!findBrowser()) {
  console.error(`
The browser tests need Chrome or Chromium. Install one, and run the tests again:
  Debian    sudo apt-get install chromium
  macOS     brew install --cask google-chrome
  Windows   winget install Google.Chrome
Or set CHROME_PATH to one that you have.`);
  process.exit(1);
}
