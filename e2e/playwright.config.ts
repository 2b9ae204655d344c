import { defineConfig } from '@playwright/test';
import { findBrowser } from './support/findBrowser';

const PORT = Number(process.env.E2E_PORT ?? 4391);

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than CI has cores, since tests often wait for an animation.
  workers: 3,
  reporter: 'list',
  // Generous, so that a slow machine is not mistaken for a fault.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 60_000,
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: {
    command: `npm run -s cli -- --port ${PORT}`,
    cwd: '..',
    port: PORT,
  },
});
