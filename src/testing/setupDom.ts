import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

// happy-dom's stand-in for browser animations throws when one is canceled.
Element.prototype.animate = () => ({ playState: 'idle', cancel() {} });
afterEach(cleanup);
