import path from 'node:path';
import { inProject } from './project';

/** The folder of the real models, for the tests that need them. */
export const TEST_MODELS = path.resolve(process.env.WINNOW_MODELS ?? inProject('.cache/models'));
