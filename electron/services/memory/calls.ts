import type { memoryCalls } from '@shared/calls/memory';
import type { Handlers } from '@shared/calls/types';
import { abilitiesOf } from '../../engine/by-hand/abilities';
import { deskOf } from '../../engine/by-hand/drafts';
import { sectionsOf } from '../../engine/by-hand/selection';
import type { Desk } from '../../engine/desk/desk';
import type { ReviewHost } from '../review/host';
import { changeOf, editOf } from './changes';
import { memoryFiles, readLines } from './files';
import { queueChange } from './queue';
import { readSource } from './source';

export function memoryHandlers({ sessionOf }: ReviewHost): Handlers<typeof memoryCalls> {
  const deskAt = async (root: string): Promise<Desk> => deskOf((await sessionOf(root)).planner.audit);
  return {
    memoryFiles: async ({ root }) => memoryFiles(await deskAt(root)),
    readSource: async ({ root, path, reveal }) => {
      const desk = await deskAt(root);
      const page = desk.page(path);
      const sections = (page ? sectionsOf(page) : []).map(({ line, endLine }) => ({ line, endLine }));
      const overruled = (page?.document.overruled ?? []).map((span) => {
        const { line, endLine } = desk.tree.quote(path, span);
        return { path, line, endLine };
      });
      return { ...readSource(desk.tree, path, desk.mask, reveal), sections, overruled };
    },
    readLines: async ({ root, place }) => readLines(await deskAt(root), place),
    abilities: async ({ root, places }) => abilitiesOf(await deskAt(root), places),
    editLines: async ({ root, ...request }) => {
      const session = await sessionOf(root);
      return queueChange(session, editOf(deskOf(session.planner.audit), request));
    },
    changeLines: async ({ root, ...request }) => {
      const session = await sessionOf(root);
      return queueChange(session, changeOf(deskOf(session.planner.audit), request));
    },
  };
}
