import { spawnSync } from 'node:child_process';
import { findBrowser } from './findBrowser';

if (!findBrowser()) {
  console.error('No Chrome or Chromium is installed, so Playwright will fetch one.');
  spawnSync('npx playwright install --no-shell chromium', { stdio: 'inherit', shell: true });
}
if (!findBrowser()) {
  console.error(`
The browser tests need Chrome or Chromium. Install one, and run the tests again:
  Debian    sudo apt-get install chromium
  macOS     brew install --cask google-chrome
  Windows   winget install Google.Chrome
Or set CHROME_PATH to one that you have.`);
  process.exit(1);
}
