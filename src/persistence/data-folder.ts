import os from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';

export interface DataFolder {
  readonly root: string;
  readonly settings: string;
  readonly saves: string;
  readonly trash: string;
  readonly companions: string;
  readonly locks: string;
}

/** The folder given, else `TRIGAL_DATA_DIR`, else the platform's per-user one. Nothing is created here. */
export function dataFolder(given?: string): DataFolder {
  // The XDG specification counts a relative path as not set.
  if (!path.isAbsolute(process.env.XDG_DATA_HOME ?? '')) delete process.env.XDG_DATA_HOME;
  const named = given || process.env.TRIGAL_DATA_DIR || envPaths('trigal', { suffix: '' }).data;
  // No shell expands the tilde of `--data-dir=~/games`.
  const root = path.resolve(named.replace(/^~(?=$|[/\\])/, () => os.homedir()));
  return {
    root,
    settings: path.join(root, 'settings.json'),
    saves: path.join(root, 'saves'),
    trash: path.join(root, 'saves', '.trash'),
    companions: path.join(root, 'companions'),
    locks: path.join(root, 'locks'),
  };
}
