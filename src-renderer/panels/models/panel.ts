import type { Panel } from '../panels';
import Confusion from './confusion.svelte';
import Folds from './folds.svelte';
import ModelCards from './model-cards.svelte';
import ModelsSettings from './models-settings.svelte';
import Scores from './scores.svelte';
import TrainButtons from './train-buttons.svelte';

export const modelsPanel: Panel = {
  title: 'Models',
  count: ({ training }) => training.scores && Object.keys(training.scores.models).length,
  counted: 'trained',
  View: ModelCards,
  tabs: [
    { title: 'Scores', Content: Scores },
    { title: 'Folds', Content: Folds },
    { title: 'Confusion', Content: Confusion },
  ],
  Settings: ModelsSettings,
  Footer: TrainButtons,
};
