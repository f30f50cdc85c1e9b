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
  const root = path.resolve(given || process.env.TRIGAL_DATA_DIR || envPaths('trigal', { suffix: '' }).data);
  return {
    root,
    settings: path.join(root, 'settings.json'),
    saves: path.join(root, 'saves'),
    trash: path.join(root, 'saves', '.trash'),
    companions: path.join(root, 'companions'),
    locks: path.join(root, 'locks'),
  };
}
