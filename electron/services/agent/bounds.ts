import { errorInfo } from '@shared/errors';
import { shorten } from '@shared/wording';
import { createMask } from '../../engine/secrets/secrets';

const LONGEST_TEXT = 1000;
const LONGEST_INNER_LIST = 10;
/** An answer lands in a model's context. */
const PAGE_CHARACTERS = 30_000;

const mask = createMask([]);

export interface Page<T> {
  total: number;
  /** The offset of the next page, or null after the last. */
  next: number | null;
  items: T[];
}

function boundedText(text: string): string {
  const masked = mask(text);
  return masked.length > LONGEST_TEXT ? shorten(masked, LONGEST_TEXT) : masked;
}

/** Masks and cuts every text, and cuts every list, noting under `KEYOmitted` how much of it was left out. */
export function bounded<T>(value: T): T {
  if (typeof value === 'string') return boundedText(value) as T;
  if (Array.isArray(value)) return value.slice(0, LONGEST_INNER_LIST).map(bounded) as T;
  if (typeof value !== 'object' || value === null) return value;
  const fields: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(value) as [string, unknown][]) {
    fields[key] = bounded(field);
    if (Array.isArray(field) && field.length > LONGEST_INNER_LIST)
      fields[`${key}Omitted`] = field.length - LONGEST_INNER_LIST;
  }
  return fields as T;
}

export function pageOf<T>(all: T[], { offset = 0, limit }: { offset?: number; limit: number }): Page<T> {
  const items: T[] = [];
  let size = 0;
  for (const item of all.slice(offset, offset + limit).map(bounded)) {
    size += JSON.stringify(item).length;
    if (size > PAGE_CHARACTERS && items.length) break;
    items.push(item);
  }
  const end = offset + items.length;
  return { total: all.length, next: end < all.length ? end : null, items };
}

export function messageOf(error: unknown): string {
  return boundedText(errorInfo(error).message);
}
