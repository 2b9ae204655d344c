import type { StorybookConfig } from '@storybook/react-vite';

const isForTheApp = (plugin: unknown): boolean =>
  [plugin].flat(Infinity).some((each) => /pwa|content-security/.test(String(Object(each).name)));

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  // Stories need no service worker, and its plugins break this build.
  viteFinal: (vite) => ({
    ...vite,
    plugins: vite.plugins?.filter((plugin) => !isForTheApp(plugin)),
  }),
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
