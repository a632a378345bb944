import { unique } from '../../collections';
import type { Dreaming } from '../../contract/types';
import { textField } from '../../documents/fields';
import { freePath } from '../../rules/edits';
import { liftPassages } from '../../rules/move-passages';
import { refreshIndex } from './budget/refresh-index';
import { ruleAgainstPruning } from './identity/deletion-rules';
import { deletionRulesOf } from './identity/identity';
import { CATEGORY, isReadme, mustStay, spelled, type Store, storeFolder, storeOf } from './places';
import { createdOf } from './topical/entries';
import { retentionOf } from './topical/prune';
import { storeReadmes } from './topical/store-readmes';
import { fileHead, titleOf } from './writing';

/** What is true of people stays true however seldom a log repeats it. */
const STANDING: Store[] = ['preferences', 'people'];

export const dreaming: Dreaming = {
  protects({ tree, today }, { path }) {
    const store = storeOf(tree, path);
    if (!store || STANDING.includes(store) || isReadme(path) || mustStay(tree, path)) return true;
    const document = tree.document(path);
    const retention = retentionOf(document);
    const hasRunOut = retention.kind === 'limited' && retention.lastDay < today;
    if (textField(document, 'retention') !== undefined && !hasRunOut) return true;
    const words = [store, CATEGORY[store], path, tree.text(path)].join(' ');
    const created = createdOf(tree, path) ?? today;
    return ruleAgainstPruning(deletionRulesOf(tree), { words, created }, today) !== undefined;
  },

  archive(context, { path, statement }, taken) {
    const { tree } = context;
    const store = storeOf(tree, path);
    if (!store) return undefined;
    const folder = storeFolder(tree, store);
    const archive = spelled(tree, `${folder}/archive`);
    if (!statement) {
      const to = freePath(tree, archive + path.slice(folder.length), taken);
      return { to, operations: [{ op: 'move', path, to }] };
    }
    const to = spelled(tree, `${archive}/faded.md`);
    const { text, cuts } = liftPassages(tree, path, [statement.extent], to, '');
    const description = 'Lines that went unused, moved word for word from the entries of this store.';
    const heading = { title: 'Faded memories', description, purpose: 'archive', tags: [CATEGORY[store]] };
    const template = fileHead(context, to, heading, CATEGORY[store]);
    const section = unique([titleOf(context, path), ...statement.headings]).join(': ');
    return { to, operations: [...cuts, { op: 'append', path: to, section, text, template }] };
  },

  artifactFile(context, { title, kind }, name) {
    const path = `${storeFolder(context.tree, 'analysis')}/${name}`;
    const heading = { title, description: `A ${kind} from a dream cycle.`, purpose: `dream-${kind}`, tags: ['dream'] };
    return { path, head: fileHead(context, path, heading, CATEGORY.analysis) };
  },

  derived: [storeReadmes, refreshIndex],
};
