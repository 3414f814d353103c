import { checkCounts, repairStore } from '../db/admin/check.js';
import { readProgress } from '../db/admin/unfinished.js';
import type { UnfinishedWork } from '../db/write/transaction.js';
import { OperatorError } from '../domain/errors.js';
import { quoted } from '../domain/text.js';
import { noOperands, parseFlags } from './arguments.js';
import { type Command, withDatabase } from './command.js';
import { describeWork, finishRepublishing } from './republish.js';
import { counted, print } from './terminal.js';

/** Until these are done, the store holds what should be gone, or lacks what should be there. */
const MUST_BE_FINISHED: UnfinishedWork[] = ['hiding', 'prune', 'repair'];

export const checkCommand: Command = {
  usage: `Usage: unwanted-traffic check [--repair]

Recounts every stored count from the records, and exits with 1 if any differs. It names
unfinished work, and also exits with 1 while that is a prune, a repair or a change of hidden addresses.

  --repair   mends the differences, and finishes that work`,

  async run(args, config) {
    const { values, positionals } = parseFlags(args, { repair: { type: 'boolean' } });
    noOperands(positionals);
    await withDatabase(config, async (database) => {
      const { differences, examples } = values.repair
        ? await repairStore(database, () => finishRepublishing(database, config))
        : await checkCounts(database, { repair: false });
      for (const { field, value, stored, counted: actual } of examples) {
        print(`${field} ${quoted(value)}: stored ${stored}; counted ${actual}`);
      }
      const { unfinished } = await readProgress(database);
      if (unfinished.length > 0) print(`Unfinished: ${describeWork(unfinished)}.`);
      if (differences === 0 && unfinished.some((work) => MUST_BE_FINISHED.includes(work))) {
        throw new OperatorError('Work is unfinished: a running `serve` finishes it, and so does `check --repair`.');
      }
      if (differences === 0) return print('Every count matches the records.');
      if (values.repair) return print(`Repaired ${counted(differences, 'difference')}.`);
      throw new OperatorError(`Found ${counted(differences, 'difference')}: run \`unwanted-traffic check --repair\`.`);
    });
  },
};
