import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { setTimeout } from 'node:timers';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'src/testing/**', 'e2e/**'];

/** Inside `core`, a folder may import only those before it. */
const CORE = `engine arcade search rulesets dealers bots game playback formats levels replay explain
  editor rigging statistics tuning lab detector reader story words`.split(/\s+/);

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
  react: ['core', 'library', 'platform', 'store', 'components'],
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
  rules: { 'imports/layers': ['error', ...patterns] },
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

/** Visits the path of every import, static or dynamic, and of every re-export. */
const onImports = (visit) => ({
  'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType'(
    node,
  ) {
    if (typeof node.source?.value === 'string') visit(node.source.value, node);
  },
});

function fileAt(from, path) {
  if (!path.startsWith('.')) return undefined;
  const stem = resolve(dirname(from), path.replace(/\.js$/, ''));
  return ['.ts', '.tsx', '/index.ts'].map((ending) => stem + ending).find(existsSync);
}

/** Imports of types alone are gone at run time, so they close no circle. */
const VALUE_IMPORT =
  /^(?:import|export) (?!type )(?:[\w\s,*{}]+ from )?'(.+?)'|(?<!typeof )\bimport\('(.+?)'\)/gm;

/** Other files are searched and not parsed, which keeps linting fast. */
const graph = new Map();

function importsOf(file) {
  if (!graph.has(file)) {
    const found = [...readFileSync(file, 'utf8').matchAll(VALUE_IMPORT)];
    graph.set(
      file,
      found.flatMap(([, path, dynamic]) => fileAt(file, path ?? dynamic) ?? []),
    );
    // An editor keeps ESLint running while files change.
    setTimeout(() => graph.delete(file), 10_000).unref();
  }
  return graph.get(file);
}

function pathBetween(file, goal, seen) {
  if (file === goal) return [file];
  if (seen.has(file)) return undefined;
  seen.add(file);
  for (const next of importsOf(file)) {
    const rest = pathBetween(next, goal, seen);
    if (rest) return [file, ...rest];
  }
}

/** ESLint's own `no-restricted-imports` sees neither dynamic imports nor circles. */
const imports = {
  rules: {
    layers: {
      meta: { schema: false },
      create: (context) =>
        onImports((path, node) => {
          const broken = context.options.find(({ regex }) => new RegExp(regex).test(path));
          if (broken) context.report({ node, message: broken.message });
        }),
    },
    'no-circle': {
      create(context) {
        const seen = new Set();
        return onImports((path, node) => {
          if ((node.importKind ?? node.exportKind) === 'type' || node.type === 'TSImportType')
            return;
          const file = fileAt(context.filename, path);
          const circle = file && pathBetween(file, context.filename, seen);
          const names = circle?.map((each) => relative(context.cwd, each)).join(' → ');
          if (circle) context.report({ node, message: `This closes a circle: ${names}` });
        });
      },
    },
  },
};

export default defineConfig(
  globalIgnores(['dist', 'lib', 'storybook-static', 'test-results']),
  { plugins: { imports } },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['{src,stories}/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'imports/no-circle': 'error',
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
