/* global document, window */
// In the oldest JavaScript, because it speaks to browsers that cannot run the app.
if (!(
  [].toSorted &&
  window.CompressionStream &&
  window.CSS.supports('color', 'color-mix(in srgb, red, red)') &&
  window.CSS.supports('selector(:has(a))')
)) {
  document.body.innerHTML =
    '<main style="max-width: 30em; margin: 3em auto; padding: 0 1em; color: #281a3e; font: 1.1em/1.5 sans-serif">' +
    '<h1>This browser is too old for Loaded Gems</h1>' +
    '<p>The game needs Safari 16.4, Chrome 111 or Firefox 121, or a later version. ' +
    'Please update this browser, or open the page in another.</p></main>';
  document.documentElement.style.background = '#faf4ea';
}
