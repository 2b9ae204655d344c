import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative paths let the build run from any folder of any static host.
  base: './',
  plugins: [react()],
  // Named here because only a worker imports it, and finding it late would reload the page.
  optimizeDeps: { include: ['comlink'] },
  test: {
    // Generous, so that a busy machine is not mistaken for a fault.
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'logic', include: ['src/**/*.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['{src,stories}/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: 'src/testing/setupDom.ts',
        },
      },
    ],
  },
});
