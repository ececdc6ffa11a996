import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These need Chromium, and have their own command.
    exclude: ['test/browser/**'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // Generous, because no test measures time: these only end a hang.
    testTimeout: 60_000,
    hookTimeout: 180_000,
    env: { AWS_EC2_METADATA_DISABLED: 'true' },
  },
});
