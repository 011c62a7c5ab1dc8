import type { Operation } from '@parlour/protocol';

/**
 * Applies RFC 6902 operations without touching `document`. What they do not reach keeps its
 * reference, so that screens can skip redrawing it.
 */
export function applyPatch<Document>(document: Document, ops: readonly Operation[]): Document {
  return ops.reduce<unknown>(
    (node, op) => applyAt(node, op.path.split('/').slice(1).map(unescape), op),
    document,
  ) as Document;
}

function unescape(key: string): string {
  return key.replaceAll('~1', '/').replaceAll('~0', '~');
}

function applyAt(node: unknown, [key, ...rest]: readonly string[], op: Operation): unknown {
  if (key === undefined) return op.op === 'remove' ? null : op.value;
  const last = rest.length === 0;

  if (Array.isArray(node)) {
    const items = [...(node as unknown[])];
    const index = key === '-' ? items.length : Number(key);
    if (last && op.op === 'add') items.splice(index, 0, op.value);
    else if (last && op.op === 'remove') items.splice(index, 1);
    else items[index] = applyAt(items[index], rest, op);
    return items;
  }

  if (typeof node !== 'object' || node === null) throw new TypeError(`Nothing is at ${op.path}.`);
  const fields = node as Record<string, unknown>;
  if (last && op.op === 'remove') {
    return Object.fromEntries(Object.entries(fields).filter(([name]) => name !== key));
  }
  return { ...fields, [key]: applyAt(fields[key], rest, op) };
}
