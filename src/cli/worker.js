// Threads do not inherit tsx. The build puts jobs.worker.ts itself under this name.
import { register } from 'tsx/esm/api';

register({ tsconfig: false });
await import('./jobs.worker.ts');
