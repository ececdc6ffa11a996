import { expect, onTestFinished, test, vi } from 'vitest';
import { logger, recordRequest } from '../../functions/telemetry.js';

test('a fault is logged with where it was thrown, and without its message', () => {
  const logged = vi.spyOn(logger, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const fault = new TypeError('a secret\n    at hand');
  recordRequest({ requestId: 'r', route: 'POST /v1/resolve', status: 500, ms: 1, fault });
  const line = JSON.stringify(logged.mock.calls);
  expect(line).toMatch(/TypeError.*telemetry\.test\.ts/);
  expect(line).not.toMatch(/secret|at hand/);
});
