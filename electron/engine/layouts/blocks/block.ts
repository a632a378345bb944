import type { Finding } from '@shared/plan';
import { shorten } from '@shared/wording';
import { dayField, fieldName, listField, numberField, textField } from '../../documents/fields';
import type { Day, Statement } from '../../documents/types';
import type { FieldValue } from '../../rules/edits';
import type { Check, RuleContext } from '../../contract/types';
import { stemOf } from '../../tree/paths';
import type { Tree } from '../../tree/tree';
import { isPlaceholder, type Tier, tierOf } from './places';

/** One memory, in a file of its own. */
export interface MemoryBlock {
  path: string;
  tier: Tier;
  type: string;
  confidence: number;
  source?: string;
  isUserStated: boolean;
  created?: Day;
  /** Decay moves this forward as well, so it says only when the next decay is due. */
  updated: Day;
  /** When it was last known to be true. */
  confirmed: Day;
  hasDecayed: boolean;
  tags: string[];
  project?: string;
  /** The first says what the block is about. */
  statements: Statement[];
}

interface Flaw {
  key: string;
  cause: string;
}

type Root = Pick<RuleContext, 'tree' | 'timeZone'>;

function read(root: Root, path: string): MemoryBlock | Flaw | undefined {
  const { tree } = root;
  const tier = tierOf(path);
  if (!tier || !tree.text(path).trim() || isPlaceholder(tree, path)) return undefined;
  const document = tree.document(path);
  // Front matter that cannot be parsed has a finding already.
  if (!document.frontMatter && document.problems.length > 0) return undefined;
  const word = (key: string): string | undefined => textField(document, key)?.toLowerCase();
  const day = (key: string): Day | undefined => dayField(document, key, root);
  const flaw = (key: string, wanted: string): Flaw => {
    const written = textField(document, key);
    return {
      key,
      cause: written ? `“${key}: ${written}” is not ${wanted}` : `The front matter needs “${key}”, ${wanted}`,
    };
  };

  const [type, confidence, source] = [word('type'), numberField(document, 'confidence'), word('source')];
  if (confidence === undefined || confidence < 0 || confidence > 1) return flaw('confidence', 'a number from 0 to 1');
  if (!type) return flaw('type', 'such as fact or decision');
  const updated = day('updated') ?? day('created');
  const unclear = ['updated', 'created', 'last_confirmed'].find((key) => word(key) && !day(key));
  if (unclear || !updated) return flaw(unclear ?? 'updated', 'a date that reads one way only, such as 2031-03-04');
  return {
    ...{ path, tier, type, confidence, source, updated },
    isUserStated: source === 'user' || word('origin') === 'user',
    created: day('created'),
    confirmed: day('last_confirmed') ?? updated,
    hasDecayed: day('last_confirmed') !== undefined,
    tags: listField(document, 'tags'),
    project: word('project'),
    statements: bodyOf(tree, path),
  };
}

export function bodyOf(tree: Tree, path: string): Statement[] {
  return tree.document(path).statements.filter(({ kind, struck }) => kind !== 'description' && !struck);
}

/** Undefined for a placeholder, and for a file that cannot be read with certainty. */
export function blockAt(root: Root, path: string): MemoryBlock | undefined {
  const block = read(root, path);
  return block && 'tier' in block ? block : undefined;
}

export function blocksOf(root: Root): MemoryBlock[] {
  return root.tree.paths().flatMap((path) => blockAt(root, path) ?? []);
}

export const unclearBlocks: Check = ({ disk, timeZone }) => {
  const root = { tree: disk, timeZone };
  return disk.paths().flatMap((path): Finding[] => {
    const flaw = read(root, path);
    if (!flaw || 'tier' in flaw) return [];
    const entry = disk.document(path).frontMatter?.fields.get(fieldName(flaw.key))?.entry;
    const message = `${flaw.cause}. Until that is mended, this block is not merged, decayed, moved or pruned.`;
    return [{ kind: 'malformed', path, line: entry ? disk.quote(path, entry).line : 1, message }];
  });
};

/** In quotation marks. A secret that is cut short could not be masked, so a block with one goes by its file's name. */
export function titleOf(context: RuleContext, { path, statements }: MemoryBlock): string {
  const words = context.tree.document(path).title || statements[0]?.text;
  return `“${shorten(words && !context.holdsSecret(words) ? words : stemOf(path), 60)}”`;
}

/** The fields that say that a block was true on a day. */
export function confirmation({ updated, hasDecayed }: MemoryBlock, day: Day): Record<string, FieldValue> {
  return { updated: day > updated ? day : updated, ...(hasDecayed && { last_confirmed: day }) };
}
