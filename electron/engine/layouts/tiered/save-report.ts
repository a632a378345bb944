import { freePath, generatedBlock } from '../../rules/edits';
import type { Rule } from '../../contract/types';
import { storeFolder } from './places';
import { fileHead } from './writing';

/** When asked, keeps the report in the root. A later run on the same day saves another only if it changed something. */
export const saveReport: Rule = {
  name: 'save-report',
  derived: true,
  *propose(context) {
    const { tree, disk, today, agent } = context;
    const wanted = `${storeFolder(tree, 'maintenance')}/${today}-maintenance.md`;
    if (!context.options.saveReport || (tree.has(wanted) && tree === disk)) return;
    const path = freePath(tree, wanted);
    const heading = {
      title: `Memory maintenance, ${today}`,
      description: `What the weekly maintenance of ${agent}’s memory found and changed.`,
      purpose: 'report',
      tags: ['maintenance', 'report'],
    };
    const text = fileHead(context, path, heading, 'maintenance-report') + generatedBlock('report', context.report());
    yield {
      kind: 'report',
      identity: [wanted],
      title: 'Save the report in the root',
      reason: `You asked for a copy that the agent can read. It goes to ${path}.`,
      risk: 'safe',
      sources: [],
      operations: [{ op: 'create', path, text }],
    };
  },
};
