import { fieldsOf, typeOf, type FieldSchema, type FormHints, type Settings } from './field-schema';

export const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** Settings as a user would write them: without those that only repeat their default. */
export function withoutDefaults(settings: Settings, schema?: FieldSchema): Settings {
  const isDefault = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) === JSON.stringify(schema?.properties?.[key]?.default);
  return Object.fromEntries(Object.entries(settings).filter((entry) => !isDefault(entry)));
}

export function membersOf(group: string, schema?: FieldSchema): string[] {
  return fieldsOf(schema).flatMap(([key, field]) => (field.oneOfGroup === group ? key : []));
}

/** Settings of another type, keeping those that mean the same in both. */
export function withType(
  settings: Settings,
  from: FieldSchema | undefined,
  to: FieldSchema,
  hints: FormHints,
): Settings {
  const next: Settings = { type: typeOf(to) };
  for (const [key, field] of fieldsOf(from)) {
    if (settings[key] === undefined) continue;
    if (JSON.stringify(field) === JSON.stringify(to.properties?.[key])) next[key] = settings[key];
    else if (field.oneOfGroup) {
      const [first] = membersOf(field.oneOfGroup, to);
      if (first) next[first] = hints.equivalents?.[first];
    }
  }
  return next;
}

/** Settings in which `key` stands in for the rest of its group. */
export function withMember(settings: Settings, members: string[], key: string, hints: FormHints): Settings {
  const others = Object.entries(settings).filter(([name]) => !members.includes(name));
  return { ...Object.fromEntries(others), [key]: hints.equivalents?.[key] ?? 1 };
}

/** Settings in another unit, with the values that are measured in it converted. */
export function withUnit(
  settings: Settings,
  schema: FieldSchema | undefined,
  unit: unknown,
  hints: FormHints,
): Settings {
  const sizeOf = (name: unknown): number =>
    hints.unitSizes?.[String(name ?? schema?.properties?.unit.default)] ?? NaN;
  const factor = sizeOf(unit) / sizeOf(settings.unit);
  const next: Settings = { ...settings, unit };
  for (const [key, field] of fieldsOf(schema)) {
    const converted = Number(settings[key] ?? field.default) * factor;
    if (field.inChosenUnit && converted > 0) next[key] = rounded(converted, 2);
  }
  return next;
}
