import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// A global install from git runs this in a clone that has none of the build tools.
if (!existsSync(new URL('../node_modules/esbuild', import.meta.url))) {
  execSync('npm ci --global=false --ignore-scripts --include=dev', { stdio: 'inherit' });
}
await import('./build.js');
