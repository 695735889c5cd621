<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getSession } from '../state/session.svelte';
  import { STUDY_FIELDS, type FormHints, type Settings } from './field-schema';
  import Form from './form.svelte';

  interface Props extends Pick<ComponentProps<typeof Form>, 'typeControl'> {
    title: string;
    section: 'bars' | 'events' | 'labels' | 'weights' | 'features' | 'validation';
    hints?: FormHints;
    /** Values in force that follow from the others, and so are never written to the study. */
    implied?: Settings;
    /** Makes an edit consistent with the rest of the section. */
    adjust?(edited: Settings, before?: Settings): Settings;
  }
  let { title, section, hints, implied, adjust, typeControl }: Props = $props();

  const session = getSession();
  const value = $derived(session.study[section]);
  const defaults = $derived(session.defaults?.[section]);
</script>

<section class="stack" aria-label={title}>
  <h3>{title}</h3>
  {#if value ?? defaults}
    <Form
      schema={STUDY_FIELDS[section]}
      path={section}
      value={implied ? (value ?? { type: implied.type }) : value}
      fallbacks={{ ...defaults, ...implied }}
      {hints}
      {typeControl}
      onchange={(to) => session.editor.edit({ [section]: adjust?.(to, value) ?? to })}
    />
  {:else}
    <p class="muted">These settings appear once the data is read.</p>
  {/if}
</section>
