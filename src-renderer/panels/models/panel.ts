import type { Panel } from '../panels';
import ByClass from './by-class.svelte';
import ByColumn from './by-column.svelte';
import ByFormula from './by-formula.svelte';
import ByFold from './by-fold.svelte';
import ByPath from './by-path.svelte';
import Folds from './folds.svelte';
import ModelsSettings from './models-settings.svelte';
import ModelsView from './models-view.svelte';
import Preprocessing from './preprocessing.svelte';
import Scores from './scores.svelte';
import TrainButtons from './train-buttons.svelte';
import Tuning from './tuning.svelte';

export const modelsPanel: Panel = {
  title: 'Models',
  count: ({ training }) => training.scores && Object.keys(training.scores.models).length,
  counted: 'trained',
  View: ModelsView,
  tabs: [
    { title: 'Scores', Content: Scores },
    { title: 'Folds', Content: Folds },
    {
      title: 'By fold',
      Content: ByFold,
      applies: ({ training }) => (training.chosen?.result.folds.length ?? 0) > 1,
    },
    {
      title: 'By path',
      Content: ByPath,
      applies: ({ training }) => training.chosen?.result.paths !== undefined,
    },
    {
      title: 'By class',
      Content: ByClass,
      applies: ({ training }) => training.scores?.task !== 'regression',
    },
    { title: 'By formula', Content: ByFormula },
    {
      title: 'Coefficients',
      Content: ByColumn,
      applies: ({ training }) => training.chosen?.result.importance.coefficients !== undefined,
    },
    {
      title: 'Tuning',
      Content: Tuning,
      applies: ({ training }) =>
        Object.values(training.scores?.models ?? {}).some(({ folds }) => folds[0].tuning),
    },
    { title: 'Preprocessing', Content: Preprocessing },
  ],
  Settings: ModelsSettings,
  Footer: TrainButtons,
};
