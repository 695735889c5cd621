import { FORMULA_COLUMN_HELP } from '#quant/formulas/operation';
import { FUNCTIONS } from '#quant/formulas/operations';
import { loadStudy } from '#study/load-study';
import { barColumnNames } from '#study/stages/bar-columns-stage';
import type { Handlers } from './handlers';

export const formulaHandlers = {
  async formulaVocabulary(services, { document }, job) {
    const ofEveryBar = Object.entries(FORMULA_COLUMN_HELP).map(([name, description]) => ({
      name,
      description,
    }));
    return {
      functions: Object.entries(FUNCTIONS).map(([name, { signature, help, group, example }]) => ({
        name,
        signature,
        help,
        group,
        example,
      })),
      columns: [...ofEveryBar, ...barColumnNames(await loadStudy(services, document, job))],
    };
  },
} satisfies Partial<Handlers>;
