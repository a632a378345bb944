import { parseNumber } from '@shared/numbers';
import { memoized } from '../collections';
import { parseDay, type Zone } from './dates';
import type { Day, Document } from './types';

/** `Last_Updated` and `last-updated` are one key. */
export function fieldName(key: string): string {
  return key.trim().toLowerCase().replace(/[_ ]/g, '-');
}

/** Of two spellings of a key, the first counts. */
const valuesByName = memoized(
  (data: object) =>
    new Map<string, unknown>(
      Object.entries(data)
        .reverse()
        .map(([key, value]) => [fieldName(key), value]),
    ),
);

function lookUp(data: unknown, key: string): unknown {
  return typeof data === 'object' && data !== null ? valuesByName(data).get(fieldName(key)) : undefined;
}

/** A front matter value, at the top or under `metadata:`. */
export function field(document: Document, key: string): unknown {
  const data = document.frontMatter?.data;
  return lookUp(data, key) ?? lookUp(lookUp(data, 'metadata'), key) ?? undefined;
}

export function textField(document: Document, key: string): string | undefined {
  const value = field(document, key);
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return (isScalar && String(value).trim()) || undefined;
}

export function numberField(document: Document, key: string): number | undefined {
  return parseNumber(field(document, key));
}

export function dayField(document: Document, key: string, zone?: Zone): Day | undefined {
  return parseDay(field(document, key), zone) ?? undefined;
}

export function flagField(document: Document, key: string): boolean {
  return /^(?:true|yes|on|1)$/i.test(textField(document, key) ?? '');
}

/** Reads a YAML list, `a, b` and `#a #b` alike, in lower case. */
export function listField(document: Document, key: string): string[] {
  return [...new Set(listItems(document, key).map((item) => item.toLowerCase()))];
}

/** A list's items as they are spelled. */
export function listItems(document: Document, key: string): string[] {
  const value = field(document, key);
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items
    .filter((item) => typeof item === 'string' || typeof item === 'number')
    .flatMap((item) => String(item).split(/[,，、;]|\s(?=#)/))
    .map((item) => item.trim().replace(/^#/, ''))
    .filter(Boolean);
}
