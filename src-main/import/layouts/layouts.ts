import { CRYPTO_LAYOUTS } from './crypto';
import { EXCHANGE_LAYOUTS } from './exchanges';
import type { Layout, LayoutName } from './layout';
import { PLATFORM_LAYOUTS } from './platforms';

/** Where a file fits several that name its columns alike, the earliest is taken. */
export const LAYOUTS: Record<LayoutName, Layout> = {
  table: {},
  ...CRYPTO_LAYOUTS,
  ...EXCHANGE_LAYOUTS,
  ...PLATFORM_LAYOUTS,
};
