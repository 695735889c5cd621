<script lang="ts">
  import { getSession } from '../../state/session.svelte';
  import AutocorrelationView from './autocorrelation-view.svelte';
  import CorrelationsView from './correlations-view.svelte';
  import LagsView from './lags-view.svelte';
  import QueryView from './query-view.svelte';
  import RankingView from './ranking-view.svelte';
  import ScatterView from './scatter-view.svelte';
  import SeriesView from './series-view.svelte';

  const VIEWS = {
    summary: SeriesView,
    autocorrelation: AutocorrelationView,
    lags: LagsView,
    scatter: ScatterView,
    correlations: CorrelationsView,
    dependence: CorrelationsView,
    ranking: RankingView,
    sql: QueryView,
  };
  const { exploration } = getSession();
  const View = $derived(VIEWS[exploration.tab]);
</script>

<View />
