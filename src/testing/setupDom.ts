import { cleanup } from '@testing-library/react';
import { MotionGlobalConfig } from 'framer-motion';
import { afterEach } from 'vitest';

// happy-dom's stand-in for browser animations throws when one is canceled.
MotionGlobalConfig.skipAnimations = true;
afterEach(cleanup);
