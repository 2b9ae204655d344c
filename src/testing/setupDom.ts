import { cleanup } from '@testing-library/react';
import { MotionGlobalConfig } from 'framer-motion';
import { afterEach } from 'vitest';

MotionGlobalConfig.skipAnimations = true;
// happy-dom's stand-in for browser animations throws when one is canceled.
delete Element.prototype.animate;
afterEach(cleanup);
