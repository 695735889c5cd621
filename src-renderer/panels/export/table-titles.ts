export const TABLE_TITLES = { bars: 'Bars', labels: 'Labels', dataset: 'Data set' };
