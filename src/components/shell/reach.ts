const THIS_DEVICE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;

/** Why no other device can open an address, if that is so. */
export function whyOnlyHere(url: string): string | undefined {
  const cure = 'Run “loaded-gems --host”, and share from the network address that it prints.';
  const { protocol, hostname } = new URL(url);
  if (protocol === 'file:') return `Other devices cannot open a file on this one. ${cure}`;
  return THIS_DEVICE.test(hostname) ? `Other devices cannot open ${hostname}. ${cure}` : undefined;
}
