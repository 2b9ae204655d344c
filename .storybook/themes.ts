import { create, type ThemeVars } from 'storybook/theming';

export type ThemeName = 'light' | 'dark';

export const SYSTEM_THEME: ThemeName = matchMedia('(prefers-color-scheme: dark)').matches
  ? 'dark'
  : 'light';

/** Storybook computes with its colors, so it cannot take the variables of styles/tokens.css. */
function themeOf(base: ThemeName): ThemeVars {
  const lightDark = (light: string, dark: string): string => (base === 'light' ? light : dark);
  const page = lightDark('#faf4ea', '#130d24');
  const surface = lightDark('#fffefb', '#211838');
  const sunken = lightDark('#f1e8d9', '#160f2a');
  const line = lightDark('#e0d3bf', '#382c5a');
  const ink = lightDark('#281a3e', '#f6f0ff');
  const soft = lightDark('#655875', '#b6aad3');
  const accent = lightDark('#5b2fb0', '#f3c969');
  return create({
    base,
    brandTitle:
      '<span class="wordmark"><img src="favicon.svg" alt="" /><span>Loaded <b>Gems</b></span></span>',
    brandUrl: './',
    brandTarget: '_self',
    fontBase:
      "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif",
    colorPrimary: accent,
    // White text is set on it, which rules out brass.
    colorSecondary: lightDark(accent, '#a583f5'),
    appBg: sunken,
    appContentBg: page,
    appPreviewBg: page,
    appHoverBg: lightDark('#eee5fd', '#2e2350'),
    appBorderColor: line,
    appBorderRadius: 10,
    textColor: ink,
    textMutedColor: soft,
    textInverseColor: page,
    barBg: surface,
    barTextColor: soft,
    barHoverColor: accent,
    barSelectedColor: accent,
    buttonBg: surface,
    buttonBorder: line,
    booleanBg: sunken,
    booleanSelectedBg: lightDark(surface, line),
    inputBg: surface,
    inputBorder: line,
    inputTextColor: ink,
    inputBorderRadius: 8,
  });
}

export const THEMES = { light: themeOf('light'), dark: themeOf('dark') };
