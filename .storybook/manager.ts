import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { SYSTEM_THEME, THEMES, type ThemeName } from './themes';

addons.setConfig({
  theme: THEMES[SYSTEM_THEME],
  layout: { panelPosition: 'right', navSize: 240, rightPanelWidth: 380 },
  // Names come from exports, With Every Word Capitalized.
  sidebar: {
    collapsedRoots: ['board', 'rigging', 'screens', 'interface'],
    renderLabel: ({ name }) => name.replace(/ (A\b|[A-Z][a-z])/g, (start) => start.toLowerCase()),
  },
  toolbar: { zoom: { hidden: true } },
  layoutCustomisations: {
    // A whole screen of the app brings its own controls, and needs the room.
    showPanel: ({ index, storyId }, shown) => shown && !index?.[storyId]?.tags.includes('wide'),
  },
});

addons.register('loaded-gems/theme', (api) => {
  api.on(GLOBALS_UPDATED, ({ globals }: { globals: { theme: ThemeName } }) =>
    api.setOptions({ theme: THEMES[globals.theme] }),
  );
});
