import type { StorybookConfig } from '@storybook/react-vite';

const FONT = '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2';

const isForTheApp = (plugin: unknown): boolean =>
  [plugin].flat(Infinity).some((each) => /pwa|content-security/.test(String(Object(each).name)));

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  docs: { defaultName: 'Overview' },
  staticDirs: [
    { from: '../public/icon.svg', to: '/favicon.svg' },
    { from: `../node_modules/${FONT}`, to: '/fraunces.woff2' },
  ],
  // Stories need no service worker, and its plugins break this build.
  viteFinal: (vite) => ({
    ...vite,
    plugins: vite.plugins?.filter((plugin) => !isForTheApp(plugin)),
  }),
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    actions: false,
    backgrounds: false,
    changeDetection: false,
    interactions: false,
    measure: false,
    menuOnboardingChecklist: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
};

export default config;
