/** All that Ink and Trigal name of Node's modules, for the page. What is empty here is imported there, but never used. */

import { sha256 } from '@noble/hashes/sha256';
import { bytesToHex } from '@noble/hashes/utils';

export { dequal as isDeepStrictEqual } from 'dequal';
export { EventEmitter } from 'events';

/** As far as `digest` uses it. */
export function createHash() {
  return { update: (content) => ({ digest: () => bytesToHex(sha256(content)) }) };
}

export const Buffer = { isBuffer: () => false };
export class Stream {}
export class PassThrough {}
export const builtinModules = [];
export const env = {};
export const cwd = () => '/';
export const existsSync = () => false;
export const readFileSync = () => '';
export const execFileSync = () => '';

/** `process`, and each other module that is imported whole. */
export default { env, platform: 'browser', cwd, once() {}, off() {} };
