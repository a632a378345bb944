import { type Artifact, artifactSchema, type Insight } from '@shared/dream';
import { escapeMarkdown, shorten } from '@shared/wording';
import { type Ledger, ledgerKey } from '../contract/ledger';
import { freePath, generatedBlock, slugOf } from '../rules/edits';
import type { Rule, RuleContext } from '../contract/types';

const ARTIFACT = 'artifact:';
const SAVED = 'artifact-saved:';

function artifactKey(id: string): string {
  return ARTIFACT + id;
}

/** For a draft's `remember`. */
export function artifactNote(insight: Insight, { today }: RuleContext): Record<string, string> {
  return { [artifactKey(insight.id)]: JSON.stringify({ ...insight, created: today } satisfies Artifact) };
}

/** Those among some notes. A damaged one is passed over. */
export function artifactsAmong(notes: Record<string, string>, prefix = ''): Artifact[] {
  return Object.entries(notes).flatMap(([key, json]) => {
    try {
      return key.startsWith(prefix + ARTIFACT) ? artifactSchema.parse(JSON.parse(json)) : [];
    } catch {
      return [];
    }
  });
}

/** Newest first. */
export function artifactsIn(ledger: Ledger): Artifact[] {
  return artifactsAmong(ledger, ledgerKey.note('')).sort((a, b) => b.created.localeCompare(a.created));
}

/** The text goes in a generated block, so that the next dream does not take it for new memories. */
export function savingArtifacts(ids: string[]): Rule {
  return {
    name: 'save-artifacts',
    *propose(context) {
      const { tree, layout, today } = context;
      const taken = new Set<string>();
      for (const id of ids) {
        const key = artifactKey(id);
        const [artifact] = artifactsAmong({ [key]: context.recall(key) ?? '' });
        if (!artifact || context.recall(SAVED + id)) continue;
        const file = layout.dreaming?.artifactFile?.(context, artifact, `dream-${slugOf(artifact.title)}.md`);
        if (!file) continue;
        const path = freePath(tree, file.path, taken);
        const cited = artifact.sources.map(
          (source, index) =>
            `${index + 1}. ${escapeMarkdown(shorten(source.text, 200))} (${escapeMarkdown(source.path)}:${source.line})`,
        );
        const text = file.head + generatedBlock('dream', `${escapeMarkdown(artifact.text)}\n\n${cited.join('\n')}`);
        yield {
          kind: 'add',
          identity: [key, artifact.text],
          title: `Save “${shorten(artifact.title)}” in the root`,
          reason: `You asked for a copy of this ${artifact.kind} that the agent can read. It goes to ${path}.`,
          risk: 'review',
          sources: [],
          operations: [{ op: 'create', path, text }],
          requires: context.rememberedBy(key),
          remember: { [SAVED + id]: today },
        };
      }
    },
  };
}
