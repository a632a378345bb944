import { isDeepStrictEqual } from 'node:util';
import type { EditedText, ProposalResult } from '@shared/calls/editing';
import type { Decisions, FileEdit } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import type { Step } from '../../engine/contract/step';
import { editableResults } from '../../engine/plan/edits';
import type { Planner } from '../../engine/plan/planner';
import { unmask } from '../../engine/secrets/unmask';
import { compose } from '../../engine/tree/compose';
import { mergeTexts } from '../../engine/splices/rebase';
import { fileDiffs } from './diffs';

/** One proposal of a plan, as the decisions so far leave it. */
export class EditableProposal {
  private readonly step: Step;
  private readonly proposed: Map<string, string>;

  constructor(
    private readonly planner: Planner,
    private readonly decisions: Decisions,
    private readonly id: string,
  ) {
    const step = planner.forecast(decisions).steps.find(({ proposal }) => proposal.id === id);
    if (!step) throw new WinnowError('usage', 'That row is no longer in the plan.');
    this.step = step;
    this.proposed = editableResults({ id, operations: step.unedited }, step.before, planner.audit.situation.layout);
  }

  result(reveal = false): ProposalResult {
    const changes = this.planner.changesOf(this.id, this.decisions) ?? [];
    const plain = fileDiffs(changes, (text) => text);
    const masked = fileDiffs(changes, this.planner.audit.mask);
    return {
      diffs: reveal ? plain : masked,
      editable: plain.flatMap(({ pathAfter }) => (pathAfter && this.proposed.has(pathAfter) ? pathAfter : [])),
      hasSecrets: !isDeepStrictEqual(plain, masked),
    };
  }

  /** How its result differs from what the rule proposed once these texts are taken, earlier edits included. */
  editsWith(files: EditedText[], reveal = false): FileEdit[] {
    const { before, draft } = this.step;
    const current = compose(before, [{ id: this.id, operations: draft.operations }]);
    const texts = new Map(files.map((file) => [file.path, this.plainText(file, current.text(file.path), reveal)]));
    return [...this.proposed]
      .map(([path, proposed]) => ({ path, proposed, edited: texts.get(path) ?? current.text(path) }))
      .filter(({ proposed, edited }) => proposed !== edited);
  }

  private plainText({ path, shown, text }: EditedText, current: string, reveal: boolean): string {
    const refusal = (cause: string): WinnowError => new WinnowError('usage', `${path} ${cause}`);
    if (!this.proposed.has(path))
      throw refusal('cannot be edited here. Identity files, journals and files that only move are never reworded.');
    if (text.includes('\0')) throw refusal('would hold a NUL character and no longer be text. Remove it.');
    const visible = reveal ? current : this.planner.audit.mask(current);
    const merged = mergeTexts(shown, text.replace(/\r\n?/g, '\n').replace(/[^\n]$/, '$&\n'), visible);
    if (merged === null) throw refusal('has changed in the lines you edited. Copy your text, cancel, and edit again.');
    const plain = unmask(current, visible, merged);
    if (plain === null)
      throw refusal(
        'has a masked secret that can no longer be matched to its value. Leave the mask and the word before it as they were, or cancel and reveal secrets first.',
      );
    return plain;
  }
}
