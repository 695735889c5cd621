import type { FeatureEstimate } from '#shared/results/features';
import { call } from '../../state/engine';
import { fetched } from '../../state/fetched.svelte';
import { getSession } from '../../state/session.svelte';
import { upTo } from '../../state/steps';

/** Of the settings as they now are, while the features may still be computing. */
export function fetchedEstimate(): { value?: FeatureEstimate } {
  const { pipeline, editor } = getSession();
  return fetched(() => {
    const document = upTo('features', editor.document);
    // The Features step fails for the same cause, and says so.
    return pipeline.labels && (() => call('featureEstimate', { document }).catch(() => undefined));
  });
}
