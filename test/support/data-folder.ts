import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Runs `work` with a data folder of its own, holding these saves. */
export async function withDataFolder<T>(saves: Record<string, string>, work: (root: string) => Promise<T>): Promise<T> {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'trigal-bench-'));
  fs.mkdirSync(path.join(root, 'saves'));
  for (const [file, text] of Object.entries(saves)) fs.writeFileSync(path.join(root, 'saves', file), text);
  try {
    return await work(root);
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}
