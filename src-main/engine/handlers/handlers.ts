import type { CallName, CheckedInput, Results } from '#shared/contract';
import type { Job } from '#shared/job';
import type { Services } from '#study/services';

export type Handlers = {
  [Name in CallName]: (services: Services, input: CheckedInput<Name>, job: Job) => Promise<Results[Name]>;
};
