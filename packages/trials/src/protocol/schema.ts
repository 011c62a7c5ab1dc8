/** The part of JSON Schema that Parlour's description uses. `true` is any value. */
export type Schema = boolean | Shape;

export interface Shape {
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema;
  readonly propertyNames?: Schema;
  readonly items?: Schema;
  readonly prefixItems?: readonly Schema[];
  readonly [keyword: string]: unknown;
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** A schema as a list of alternatives, each with one type and at most one value. */
export function alternatives(schema: Schema): Shape[] {
  if (typeof schema === 'boolean') return schema ? [{}] : [];
  const { anyOf, oneOf, enum: values, ...rest } = schema;
  const branches = anyOf ?? oneOf;
  if (branches) return branches.flatMap(alternatives).map((branch) => ({ ...rest, ...branch }));
  if (values || 'const' in rest) {
    return (values ?? [rest.const]).map((value) => ({
      ...rest,
      type: typeOf(value),
      const: value,
    }));
  }
  return [rest.type].flat().flatMap((type) => splitByTag({ ...rest, type }));
}

const TAGS = ['type', 'op', 'role', 'ok'];

/** The field that tells one object of a union from another, with the values that it may have. */
function tagOf({ properties = {} }: Shape): readonly [string, Shape[]] | null {
  for (const name of TAGS) {
    const values = alternatives(properties[name] ?? true);
    if (values.length > 0 && values.every((value) => 'const' in value)) return [name, values];
  }
  return null;
}

/** So that it makes no difference whether two like actions are described together or apart. */
function splitByTag(shape: Shape): Shape[] {
  const [name, values] = tagOf(shape) ?? [];
  if (!name || !values) return [shape];
  return values.map((value) => ({ ...shape, properties: { ...shape.properties, [name]: value } }));
}

/** An alternative's value, or its tag's, as JSON. */
export function labelOf(shape: Shape): string | null {
  if ('const' in shape) return JSON.stringify(shape.const);
  const [, [value] = []] = tagOf(shape) ?? [];
  return value ? JSON.stringify(value.const) : null;
}
