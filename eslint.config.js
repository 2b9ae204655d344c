import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'src/testing/**', 'e2e/**'];

/** Inside `core`, a folder may import only those before it. */
const CORE = `engine arcade search rulesets dealers bots game playback formats levels replay explain
  editor rigging statistics tuning lab detector story words`.split(/\s+/);

/** Outside `core`, each folder and the folders that it may import. */
const LAYERS = {
  core: [],
  library: ['core'],
  interpreter: ['core'],
  workers: ['core', 'interpreter'],
  cli: ['core', 'workers'],
  platform: ['core'],
  store: ['core', 'workers', 'platform'],
  components: ['core'],
  views: ['core', 'workers', 'platform', 'store', 'components'],
  app: ['core', 'platform', 'store', 'components', 'views'],
};

const ban = (regex, message) => ({ regex, message });
const banFolders = (names) =>
  ban(`^(\\.\\./)+(${[...names, 'testing'].join('|')})(/|$)`, 'Imports point toward core/engine.');
const outerLayers = (layer) =>
  Object.keys(LAYERS).filter((other) => other !== layer && !LAYERS[layer].includes(other));
const restrict = (folder, patterns) => ({
  files: [`src/${folder}/**`],
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const NO_UI = ban('^(react|framer-motion|zustand$)', 'This layer runs without React.');
const NO_STATE = ban('^zustand', 'This layer holds no store.');
const NO_NODE = ban('^node:', 'This layer also runs in a browser.');
const EXTRA_BANS = {
  components: [NO_STATE],
  store: [NO_UI],
  library: [NO_UI, NO_STATE, NO_NODE],
  interpreter: [NO_UI, NO_STATE, NO_NODE],
  workers: [NO_UI],
  cli: [NO_UI],
};
const IMPURE = `window document navigator location localStorage self globalThis process crypto
  fetch performance setTimeout setInterval requestAnimationFrame`.split(/\s+/);

export default defineConfig(
  globalIgnores(['dist', 'lib', 'storybook-static', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['{src,stories}/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.keys(LAYERS).map((layer) =>
    restrict(layer, [banFolders(outerLayers(layer)), ...(EXTRA_BANS[layer] ?? [])]),
  ),
  CORE.map((folder, i) =>
    restrict(`core/${folder}`, [
      banFolders([...outerLayers('core'), ...CORE.slice(i + 1)]),
      ...[NO_UI, NO_STATE, NO_NODE],
    ]),
  ),
  restrict('core/engine', [ban('^(?!\\./)', 'The engine imports nothing outside itself.')]),
  {
    files: ['src/core/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...IMPURE],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        'NewExpression[callee.name=Date][arguments.length=0]',
        'CallExpression[callee.name=Date]',
      ],
    },
  },
);
