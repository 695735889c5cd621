import type { FormulaVocabulary } from '../results/formulas';
import { ofStudy } from './inputs';

export const formulaInputs = {
  formulaVocabulary: ofStudy,
};

export interface FormulaResults {
  formulaVocabulary: FormulaVocabulary;
}
