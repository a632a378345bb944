import type { SearchHit } from '@shared/audit';
import { create } from 'zustand';
import { showSource, useNavigation } from './navigation';
import { useReview } from './review';
import { openRoot } from './session';
import { isOpen } from './workspace';

/** What is sought in every agent. It outlasts a visit to a line, so that the next one is a step away. */
export const useSearch = create<{ text: string }>(() => ({ text: '' }));

export function setSearchText(text: string): void {
  useSearch.setState({ text });
}

export async function openAtLine({ root, path, line, endLine }: SearchHit): Promise<void> {
  // The source is shown from the root's plan, which opening it makes.
  if (!isOpen(root) || !useReview.getState().review) await openRoot(root);
  const hasPlan = isOpen(root) && useReview.getState().review !== null;
  if (hasPlan && !useNavigation.getState().sheet) showSource({ path, line, endLine });
}
