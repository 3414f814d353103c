// One event a row, under Cowrie's field names or wrapped in one column.
import { cleanText } from '../../domain/text.js';
import { type Dialect, MAX_COLUMNS, type RowSink, RowSplitter } from '../records/csv.js';
import type { Parser } from '../records/window.js';
import { eventOf, unwrapEvent } from './cowrie-json.js';
import type { ParserContext, Reading } from './format.js';
import { heraldingEvents } from './heralding.js';
import { KibanaTimes } from './kibana-time.js';
import { type JsonObject, OBJECT_KEYS, TEXT_KEYS } from './wrappers.js';

interface Header extends Dialect {
  /** Field names; empty for a column that is left out. */
  columns: string[];
}

const words = (text: string): string[] => text.split(/\s+/);

const WHOLE_NUMBERS = words('src_port dst_port dest_port orig_port size width height id duration_ms');
/** Attackers do not write these, so spaces around them are a spreadsheet's. */
const TRIMMED = words('eventid session sensor timestamp src_ip dst_ip dest_ip protocol shasum duration');
const TYPED = words('username password input url fingerprint version message realm data name value');
const squeezed = (name: string): string => name.toLowerCase().replace(/[ _-]/g, '');
const FIELDS = new Map([...WHOLE_NUMBERS, ...TRIMMED, ...TYPED].map((name) => [squeezed(name), name]));

const NULL_MARK = /^(?:NA|N\/A|#N\/A|NULL|null|None|NaN|nan|\\N|-)$/;
const GROUPED_NUMBER = /^\d{1,3}(?:[,.' \u00a0\u202f]\d{3})+$/;
const MANGLED_ID = /^\d(?:[.,]\d+)?E\+\d+$/;

function columnsOf(cells: string[]): string[] {
  const written = cells.map((cell) =>
    cleanText(cell)
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .trim(),
  );
  // An event that was nested in its wrapper has columns such as `data.eventid`.
  const wrapper = written.includes('eventid')
    ? undefined
    : OBJECT_KEYS.find((key) => written.includes(`${key}.eventid`));
  return written.map((cell) => {
    if (TEXT_KEYS.includes(cell) || cell === 'type') return wrapper && cell === 'message' ? '' : cell;
    if ((wrapper && !cell.startsWith(`${wrapper}.`)) || /^(?:Unnamed: \d+|__proto__)$/.test(cell)) return '';
    const name = cell.slice(wrapper ? wrapper.length + 1 : 0).replace(/\.keyword$/, '');
    return (name[0] !== '_' && FIELDS.get(squeezed(name))) || name;
  });
}

export function headerOf(line: string): Header | undefined {
  const headers = [',', ';', '\t'].map((delimiter): Header => {
    const cells = line.split(delimiter, MAX_COLUMNS);
    const isPadded = cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(' '));
    return { delimiter, isPadded, endsInReturn: line.endsWith('\r'), columns: columnsOf(cells) };
  });
  return headers
    .sort((a, b) => b.columns.length - a.columns.length)
    .find(({ columns }) => columns.some((name) => name === 'eventid' || TEXT_KEYS.includes(name)));
}

class CsvRows implements RowSink {
  dialect: Header | undefined;
  private readonly times: KibanaTimes;
  private isKibana = false;
  private numberColumns: number[] = [];

  constructor(private readonly context: ParserContext) {
    this.times = new KibanaTimes(context.timezone);
    this.adopt(context.start.state as Header | undefined);
  }

  title(text: string): void {
    this.adopt(headerOf(text));
  }

  row(cells: string[], line: number, isWhole: boolean): void {
    const { columns } = this.dialect!;
    if (cells.every((cell) => cell.trim() === '')) return;
    // Files that were joined have a header each.
    const eventid = cells[columns.indexOf('eventid')]?.trim() ?? '';
    if (eventid.length < 10 && squeezed(eventid) === 'eventid')
      this.adopt({ ...this.dialect!, columns: columnsOf(cells) });
    else if (!isWhole && cells.length < columns.length) this.context.emit('cut off', line);
    else if (cells.slice(columns.length).some((cell) => cell !== ''))
      this.context.emit('more cells than columns', line);
    else this.context.emit(this.read(this.recordOf(cells), line), line);
  }

  private adopt(header: Header | undefined): void {
    const columns = header?.columns ?? [];
    this.dialect = header;
    this.isKibana = columns.includes('_id') && columns.includes('_index');
    this.numberColumns = [...WHOLE_NUMBERS, 'duration'].map((name) => columns.indexOf(name)).filter((at) => at >= 0);
  }

  private recordOf(cells: string[]): JsonObject {
    const { columns } = this.dialect!;
    // Text where a number belongs shows how this table marks an empty cell, as R does with NA.
    const mark = this.isKibana ? '-' : cells[this.numberColumns.find((at) => NULL_MARK.test(cells[at] ?? '')) ?? -1];
    const record: JsonObject = {};
    for (const [at, name] of columns.entries()) {
      const cell = cells[at] ?? '';
      if (name === '' || cell === '' || cell === mark || (this.isKibana && cell === '(empty)')) continue;
      record[name] ??= cell;
    }
    for (const name of TRIMMED) if (record[name] !== undefined) record[name] = (record[name] as string).trim();
    return record;
  }

  private read(record: JsonObject, line: number): Reading {
    const logged = unwrapEvent(record);
    if (typeof logged === 'string') return logged;
    if (logged !== undefined && logged !== record) return eventOf(logged, 'json', false);
    if (logged === undefined && record.session_id === undefined) return heraldingEvents(record);

    const timeField = logged === undefined && record.timestamp === undefined ? '@timestamp' : 'timestamp';
    if (record[timeField] !== undefined) {
      record[timeField] = this.times.toIso(record[timeField] as string, line);
      if (record[timeField] === undefined) return 'a local time that a change of the clocks repeats or skips';
    }
    this.retype(record);
    if (logged === undefined) return heraldingEvents(record);
    if (MANGLED_ID.test(String(record.session))) return 'a session id that a spreadsheet has rounded as a number';
    if ((record.eventid as string).startsWith('cowrie.login.')) {
      const { columns } = this.dialect!;
      if (columns.includes('username')) record.username ??= '';
      if (columns.includes('password') && record.fingerprint === undefined) record.password ??= '';
    }
    return eventOf(record, 'csv', false);
  }

  /** Gives the fields that Cowrie writes as numbers and booleans their types back. All others stay text. */
  private retype(record: JsonObject): void {
    for (const name of WHOLE_NUMBERS) {
      const cell = (record[name] as string | undefined)?.trim();
      if (cell === undefined) continue;
      if (GROUPED_NUMBER.test(cell)) record[name] = Number(cell.replace(/\D/g, ''));
      else if (/^\d{1,15}(?:[.,]0+)?$/.test(cell)) record[name] = parseInt(cell, 10);
    }
    if (typeof record.duration === 'string') {
      // Between commas, a comma before three digits may be either mark: the events' times then give the duration.
      const isUnclear = this.dialect!.delimiter === ',' && /^\d{1,3},\d{3}$/.test(record.duration);
      const text = record.duration.normalize('NFKC').replaceAll(',', this.isKibana ? '' : '.');
      if (/^\d+(?:\.\d+)?(?:e[+-]?\d\d?)?$/i.test(text) && (this.isKibana || !isUnclear))
        record.duration = Number(text);
    }
    const duplicate = (record.duplicate as string | undefined)?.toLowerCase();
    if (duplicate === 'true' || duplicate === 'false') record.duplicate = duplicate === 'true';
  }
}

export function openCsv(context: ParserContext): Parser {
  const rows = new CsvRows(context);
  const splitter = new RowSplitter(rows, context.start);
  return {
    get checkpoint() {
      return { ...splitter.checkpoint, state: rows.dialect };
    },
    push: (chunk) => splitter.push(chunk),
    pause: () => splitter.pause(),
    end: () => splitter.end(),
  };
}
