import { createHash } from 'node:crypto';

/** A digest of the source that this build was made from, set by the bundler. */
declare const BUILD_ID: string;

/** A short name for these JSON values, the same in every build. */
export function contentKey(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}

/** The key of a computed result. It covers the build, so that a changed method never serves an old answer. */
export function cacheKey(...parts: unknown[]): string {
  return contentKey(BUILD_ID, ...parts);
}
