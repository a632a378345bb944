import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { type CommandSettings, SCHEMA_ARGUMENT, SCHEMA_FILE_ARGUMENT, summaryOf } from '@shared/llm';
import { shorten } from '@shared/wording';
import { causeOf } from '../disk/causes';
import { Allowance, ReaderError, timedOut } from './allowance';
import { answerSchema } from './answer-schema';
import { type Ending, runProgram } from './program';

/** What `claude --output-format json` prints. With its `verbose` setting, that is the last of a list. */
const resultSchema = z.object({
  type: z.literal('result'),
  subtype: z.string().optional(),
  is_error: z.boolean().optional(),
  result: z.string().nullish(),
  structured_output: z.unknown().optional(),
});

/** A program of the person's choice, for the length of one reading. */
export class ReaderCommand {
  private readonly allowance: Allowance;
  private readonly name: string;

  constructor(
    private readonly settings: CommandSettings,
    signal?: AbortSignal,
  ) {
    this.allowance = new Allowance(settings, signal);
    this.name = summaryOf(settings).name;
  }

  async read(packet: string): Promise<string> {
    const { allowance, name } = this;
    allowance.spendCall();
    const seconds = allowance.secondsFor(packet);
    const { how, out, err } = await this.run(packet, seconds);
    allowance.stopIfCancelled();
    if (how === 'late') throw timedOut(name, seconds);
    if (how === 'endless') throw new ReaderError(`${name} printed far more than an answer. Check the command.`);

    const result = resultIn(out);
    if (how !== 0 || result?.is_error) {
      const ending = how === 0 ? '' : ` (${typeof how === 'number' ? `exit ${how}` : how})`;
      // A program's last words are the ones that say why.
      const said = result?.result ?? result?.subtype ?? (err.trim() || out.trim()).split('\n').slice(-3).join(' ');
      const cause = said ? `: “${shorten(said, 240)}”` : '';
      throw new ReaderError(`${name} failed${ending}${cause}. Check that the command works in a terminal.`);
    }
    const answer = result?.structured_output ? JSON.stringify(result.structured_output) : result ? result.result : out;
    if (!answer?.trim()) throw new ReaderError(`${name} gave an empty answer. It must print the answer on stdout.`);
    return answer;
  }

  /** In an empty folder, so that an agent finds no project, instructions or memory around it. */
  private async run(input: string, seconds: number): Promise<Ending> {
    const { argv } = this.settings;
    let scratch: string | undefined;
    try {
      scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-reader-'));
      const [folder, schemaFile] = [path.join(scratch, 'empty'), path.join(scratch, 'schema.json')];
      fs.mkdirSync(folder);
      fs.writeFileSync(schemaFile, JSON.stringify(answerSchema({ strict: true })));
      const fillers = new Map([
        [SCHEMA_ARGUMENT, JSON.stringify(answerSchema())],
        [SCHEMA_FILE_ARGUMENT, schemaFile],
      ]);
      const filled = argv.map((word) => fillers.get(word) ?? word);
      return await runProgram(filled, { folder, input, seconds, signal: this.allowance.signal });
    } catch (error) {
      throw new ReaderError(`${argv[0]} cannot be run: ${causeOf(error)}. Give the whole path of a program.`);
    } finally {
      if (scratch) await fs.promises.rm(scratch, { recursive: true, maxRetries: 3 }).catch(() => undefined);
    }
  }
}

function resultIn(out: string): z.infer<typeof resultSchema> | undefined {
  try {
    return resultSchema.parse([JSON.parse(out) as unknown].flat().at(-1));
  } catch {
    return undefined;
  }
}
