import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CatalogError } from '../catalog-error.js';

/** Runs `work` while no other process may change the catalog, so that neither's cards are lost. */
export function withLock<Result>(directory: string, work: () => Result): Result {
  const path = join(directory, 'import.lock');
  if (!tryLock(path)) {
    const holder = Number(readFileSync(path, 'utf8'));
    if (!isAnotherLiveProcess(holder)) rmSync(path, { force: true });
    if (!tryLock(path)) {
      throw new CatalogError(`Process ${holder} is writing the catalog. Try again; if it is not, delete ${path}.`);
    }
  }
  try {
    return work();
  } finally {
    rmSync(path, { force: true });
  }
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}

function tryLock(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return false;
    throw error;
  }
}

function isAnotherLiveProcess(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}
