# Query parameters that operations share. Examples go into the descriptions, because Swagger UI would send an `example`.
components:
  parameters:
    start:
      description: >-
        The earliest session time, inclusive: `2025-10-24T02:51:30Z` (UTC unless it has an offset), a date such as
        `2025-10-24`, `Fri, 24 Oct 2025 02:51:30 GMT`, or an age such as `-24h` or `-7d`.
      schema: { type: string }
    end:
      description: The latest session time, written like `start`. It takes in the whole second or day that it names.
      schema: { type: string }
    filter:
      description: |
        A JSON object whose keys are field names, `$and` and `$or` (arrays of such objects), `$not` and `$session`.
        All keys must hold.
        A field takes a value, or an object of operators:

        - any field: `$eq`, `$ne`, `$in`, `$nin`
        - numbers and `timestamp`: `$lt`, `$lte`, `$gt`, `$gte`, `$between`
        - text: `$instr`, `$ninstr` (substring), `$like` (SQL pattern), `$ilike` (in any letter case)
        - addresses: `$cidr`

        For example, `{"src_country": {"$in": ["China", "Brazil"]}, "duration": {"$gt": 5}, "attempt_login": "true"}`.
        Attempt fields side by side describe one and the same attempt, and so for malware.
        Where attempts are listed or counted, every condition on them describes that very attempt. The object of
        `$session` describes the whole session instead: `{"$session": {"$not": {"attempt_username": "root"}}}`.
        At most 8 levels, 200 conditions, and 1,000 values in a list.
      schema: { type: string }
    limit:
      description: How many to return. With 0, only the total is.
      schema: { type: integer, minimum: 0, maximum: 10000, default: 50 }
    offset:
      # No `default`: clients would send it, and it cannot go with a cursor.
      description: How many to skip; 0 by default.
      schema: { type: integer, format: int64, minimum: 0, maximum: 9007199254740991 }
    cursor:
      description: >-
        Pages at constant cost. Send `first`, then each answer's `pagination.nextCursor` with the same filters, until
        it is null. The total is counted once, and ages such as `-7d` stay as they were on the first page.
        Cannot go with `sort` or `offset`.
      schema: { type: string }
    include:
      description: >-
        More fields, separated by commas, such as `client_hassh,script_id`. Each session gets its values as an array,
        unless it shows that field anyway; its three counts are numbers. `attempt_time` and `attempt_method` are added
        to each attempt, and `malware_time`, `malware_url`, `malware_filename`, `malware_kind`, `malware_architecture`
        and `malware_size` to each file.
      explode: false
      schema: { type: array, items: { $ref: '#/components/schemas/Include' } }
    metrics:
      description: >-
        More figures, separated by commas: `ips` adds `numberIps`, `records` adds `numberRecords`, `seen` adds
        `firstSeen` and `lastSeen`, `sensors` adds `numberSensors`, and `days` adds `numberDays`.
      explode: false
      schema: { type: array, items: { type: string, enum: [ips, records, seen, sensors, days] } }
    top:
      description: Keeps only the first so many items, such as `20`.
      schema: { type: integer, format: int64, minimum: 1, maximum: 9007199254740991 }
    format:
      description: '`ndjson` is one record a line, as the lists give them. `csv` is one flat row a record, with nested lists as JSON.'
      schema: { type: string, enum: [ndjson, csv], default: ndjson }
    escape:
      description: >-
        In CSV, text that a spreadsheet would run as a formula gets a leading `'`, also where it begins with
        apostrophes already, so that taking one away undoes it. With `none`, all text is as logged: use that for pandas, and never open the file in a spreadsheet.
      schema: { type: string, enum: [formulas, none], default: formulas }
    compare:
      description: >-
        Adds `previousAttacks`, `previousScans` and `change` for the same number of seconds just before `start`, and lists
        the values that were seen only then. Needs `start`; `end` defaults to now. `sort=-change` gives the risers.
      schema: { type: string, enum: [previous] }
    new:
      description: Keeps only the values that no session before `start` has, under the same other filters. Needs `start`.
      schema: { type: boolean }
    by:
      description: >-
        Counts pairs with a second dimension, whose key field the items gain. Two fields of attempts, or of files,
        describe one record. Over 100,000 pairs without `top` is a 400.
      schema: { $ref: '#/components/schemas/DimensionName' }
    item-min-attacks:
      name: min-attacks
      description: Keeps only the items with at least this `numberAttacks`.
      schema: { type: integer, format: int64, minimum: 0, maximum: 9007199254740991 }
    max-attacks:
      description: Keeps only the items with at most this `numberAttacks`. With `0`, those that only scanned.
      schema: { type: integer, format: int64, minimum: 0, maximum: 9007199254740991 }
    item-format:
      name: format
      description: '`csv` gives the same items as `text/csv` in place of JSON: a row of field names, then one row each.'
      schema: { type: string, enum: [json, csv], default: json }
    network-name:
      name: include
      description: "`as_name` adds each network's name from the location databases."
      explode: false
      schema: { type: array, items: { type: string, enum: [as_name] } }
    sample-outline:
      name: include
      description: '`sample` adds `malware_kind` and `malware_size` to each file that has a sample.'
      explode: false
      schema: { type: array, items: { type: string, enum: [sample] } }
