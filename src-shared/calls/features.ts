import type { FeaturesSummary } from '../results/features';
import { ofStudy } from './inputs';

export const featureInputs = {
  features: ofStudy,
};

export interface FeatureResults {
  features: FeaturesSummary;
}
