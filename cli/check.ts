import { checkCounts } from '../db/admin/check.js';
import { OperatorError } from '../domain/errors.js';
import { quoted } from '../domain/text.js';
import { noOperands, parseFlags } from './arguments.js';
import { type Command, withDatabase } from './command.js';
import { finishRepublishing } from './republish.js';
import { counted, print } from './terminal.js';

export const checkCommand: Command = {
  usage: `Usage: unwanted-traffic check [--repair]

Recounts every stored count from the records, and exits with 1 if any differs.

  --repair   mends the differences`,

  async run(args, config) {
    const { values, positionals } = parseFlags(args, { repair: { type: 'boolean' } });
    noOperands(positionals);
    await withDatabase(config, async (database) => {
      const { differences, examples } = await checkCounts(database, { repair: values.repair === true });
      for (const { field, value, day, stored, counted: actual } of examples) {
        print(`${field} ${quoted(String(value))}${day ? ` on ${day}` : ''}: stored ${stored}; counted ${actual}`);
      }
      if (values.repair) await finishRepublishing(database, config);
      if (differences === 0) return print('Every count matches the records.');
      if (values.repair) return print(`Repaired ${counted(differences, 'difference')}.`);
      throw new OperatorError(`Found ${counted(differences, 'difference')}: run \`unwanted-traffic check --repair\`.`);
    });
  },
};
