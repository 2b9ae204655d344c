import react from '@vitejs/plugin-react';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { POLICY } from './src/cli/securityPolicy.js';

/** Only in the build, because the development server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
    ),
};

/** Chat apps fetch a link's picture only by its full address, which `SITE_URL` supplies. */
const linkPreview: Plugin = {
  name: 'link-preview',
  transformIndexHtml(html) {
    const site = process.env.SITE_URL?.trim();
    if (!site) return html;
    if (!/^https?:\/\//i.test(site) || !URL.canParse(site))
      throw new Error(`SITE_URL must be like https://example.org/gems/, not “${site}”.`);
    const picture = new URL('preview.jpg', site.replace(/\/?(index\.html)?([?#].*)?$/, '/'));
    return html.replace('"preview.jpg"', () => `"${picture}"`);
  },
};

/** Some hosts answer a missing file with the page. Its digest keeps that out of the offline cache. */
function withIntegrity<Entry extends { url: string }>(entry: Entry): Entry {
  // Hosts add things to pages and recompress pictures.
  if (!/\.(js|wasm|css)$/.test(entry.url)) return entry;
  const digest = createHash('sha256')
    .update(readFileSync(`dist/${entry.url}`))
    .digest('base64');
  return { ...entry, integrity: `sha256-${digest}` };
}

const offline = VitePWA({
  // src/app/updates.ts registers the worker, and asks before a new version takes over.
  injectRegister: false,
  registerType: 'prompt',
  workbox: {
    globPatterns: ['**/*.{html,js,wasm,css,woff2,svg,png}'],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    // The app reads nothing before the `#`, so `?ref=news` is the same page.
    ignoreURLParametersMatching: [/./],
    // This would also wipe the cache of a copy in a sub-folder.
    cleanupOutdatedCaches: false,
    manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
  },
  includeManifestIcons: false,
  manifest: {
    name: 'Loaded Gems',
    short_name: 'Loaded Gems',
    description: 'A match-3 game that shows its own insides, and lets you rig the dealer.',
    theme_color: '#130d24',
    background_color: '#130d24',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

/** The library's types stand on their own, so each file is declared without the engine's. */
const declarations: Plugin = {
  name: 'declarations',
  async generateBundle() {
    const { transpileDeclaration } = (await import('typescript')).default;
    const files = ['library', 'react']
      .flatMap((folder) => readdirSync(`src/${folder}`).map((name) => `${folder}/${name}`))
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
    for (const file of ['index.ts', ...files]) {
      const text = readFileSync(`src/${file}`, 'utf8');
      const { outputText } = transpileDeclaration(text, {
        fileName: file,
        compilerOptions: { stripInternal: true },
      });
      this.emitFile({ type: 'asset', fileName: file.replace(/tsx?$/, 'd.ts'), source: outputText });
    }
  },
};

const app: UserConfig = {
  plugins: [react(), contentSecurityPolicy, linkPreview, offline],
  build: {
    license: { fileName: 'licenses.txt' },
    // Storage awaits at its top level, and the bundler would then cut the first screen in 60 pieces.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
    },
  },
};

const command: UserConfig = {
  build: {
    outDir: 'lib/cli',
    copyPublicDir: false,
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/jobs.worker.ts' },
      // Or a job's chunk may import `main.js`, which would run the command again in a thread.
      output: { codeSplitting: { groups: [{ name: 'core', test: /src[\\/]core[\\/]/ }] } },
    },
  },
};

const library: UserConfig = {
  plugins: [declarations],
  build: {
    outDir: 'lib/api',
    copyPublicDir: false,
    // A file per module, so that someone's bundler can leave out whole modules.
    rolldownOptions: {
      input: ['src/index.ts', 'src/react/index.ts'],
      output: { preserveModules: true, preserveModulesRoot: 'src' },
    },
  },
};

const CORE_TESTS = 'src/{core,cli,library,interpreter,store/game,store/player}/**/*.test.ts';

export default defineConfig(({ isSsrBuild, mode }) => ({
  // Relative paths let the build run from any folder of any static host.
  base: './',

  ...(!isSsrBuild ? app : mode === 'library' ? library : command),
  worker: {
    // So that a worker, too, loads a job only when it needs it.
    format: 'es',
    // WebKit runs a worker's entry again if a chunk imports it, so the entry must share nothing.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: 'jobs', tags: ['$initial'], test: /^(?!.*\.worker\.ts)/ }],
        },
      },
    },
  },
  // Named here because only a worker imports them, and finding them late would reload the page.
  optimizeDeps: {
    include: ['quickjs-emscripten-core'],
    // It finds its WebAssembly beside itself.
    exclude: ['@jitl/quickjs-wasmfile-release-sync'],
  },
  test: {
    // Generous, so that a busy machine is not mistaken for a fault.
    testTimeout: 60_000,
    // The default would leave one of two cores idle.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          globalSetup: 'src/testing/buildCommand.js',
          include: [CORE_TESTS],
          isolate: false,
          // Node's own modules play games several times faster than Vite's module runner.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          // Not tsx, which gives each closure a name at run time and so slows the rules.
          execArgv: ['--import', '@oxc-node/core/register'],
        },
      },
      {
        extends: true,
        test: {
          name: 'logic',
          include: ['src/**/*.test.ts'],
          exclude: [CORE_TESTS],
          isolate: false,
        },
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
}));
