import { build } from 'vite';

const buildCommand = () => build({ logLevel: 'error', build: { ssr: true } });

/** Built once for all tests, the command starts several times faster than through tsx. */
export async function setup(project) {
  project.onTestsRerun(buildCommand);
  await buildCommand();
}
