import path from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { SearchHit, SearchResult } from '@shared/audit';
import { errorInfo, WinnowError } from '@shared/errors';
import type { RootListing } from '@shared/review';
import { searchPattern } from '@shared/search';
import { claim } from '../../engine/collections';
import { maskedLines } from '../../engine/secrets/masked-lines';
import { createMask, findSecrets } from '../../engine/secrets/secrets';
import { layoutOf } from '../workspace/detect';
import { readTree } from '../scan/scan';

interface SearchRequest {
  /** Of hits in each root. */
  limit?: number;
  signal?: AbortSignal;
}

/** A file whose whole text holds what is sought, before masking. */
type Candidate = Omit<SearchHit, 'line' | 'endLine'>;

/**
 * Every line that holds the text. Lines are compared once masked, with the secrets of all these roots, so that no
 * query can confirm a guess at one. An instruction file that several agents load is listed under the first.
 */
export async function searchRoots(
  roots: RootListing[],
  sought: string,
  { limit = Infinity, signal }: SearchRequest = {},
): Promise<SearchResult> {
  const pattern = searchPattern(sought);
  const holds = (text: string): boolean => pattern.test(text.normalize());
  const result: SearchResult = { hits: [], totals: {}, problems: [] };
  const candidates: Candidate[] = [];
  const secrets: string[] = [];
  const seen = new Set<string>();
  for (const { root, title: agent, layout } of roots) {
    await breathe();
    if (signal?.aborted) throw new WinnowError('cancelled', 'The search was cancelled.');
    try {
      const tree = readTree(root, layoutOf(root, layout));
      for (const file of tree.pathsWithInstructions()) {
        if (!claim(seen, [path.resolve(root, file)])) continue;
        const [text, shownPath] = [tree.text(file), tree.shownPath(file)];
        const unreadable = tree.files.get(file)?.disk?.unreadable;
        if (unreadable) result.problems.push(`${agent}: ${shownPath} was not searched. ${unreadable}`);
        for (const { start, end } of findSecrets(text)) secrets.push(text.slice(start, end));
        if (holds(text)) candidates.push({ root, agent, path: file, shownPath, text });
      }
    } catch (error) {
      result.problems.push(`${agent} was not searched. ${errorInfo(error).message}`);
    }
  }
  const mask = createMask(secrets);
  for (const file of candidates)
    maskedLines(file.text, mask).forEach((text, index) => {
      if (!holds(text)) return;
      const total = (result.totals[file.root] = (result.totals[file.root] ?? 0) + 1);
      if (total <= limit) result.hits.push({ ...file, line: index + 1, endLine: index + 1, text });
    });
  return result;
}
