<script lang="ts">
  import SectionForm from '../../forms/section-form.svelte';
</script>

<SectionForm title="Formulas" section="features" />
