# `x-fields` lists required fields from fields.yaml, and `allOf` is merged into one plain object.
# Include, the Included… schemas, DimensionName, AnyKey, SharedValues and each dimension's item come from the tables in domain/.
components:
  schemas:
    Error:
      type: object
      required: [status, message]
      properties:
        status: { type: string, enum: [error] }
        message: { type: string, description: What went wrong. }
    SessionFields:
      x-fields:
        [
          session_id,
          session,
          commands,
          dst_asn,
          dst_country,
          dst_ip,
          dst_port,
          duration,
          protocol,
          sensor,
          src_asn,
          src_country,
          src_ip,
          src_port,
          timestamp,
          traffic_type,
        ]
    SessionSummary:
      description: A session without its attempts and malware.
      allOf: [SessionFields, IncludedFields, IncludedCounts]
    AttemptSummary:
      description: One try at logging in.
      x-fields: [attempt_id, attempt_session, attempt_login, attempt_username, attempt_password, attempt_credentials]
      properties:
        attempt_time: { type: string, format: date-time, description: 'With `include`: when it was made.' }
        attempt_method: { type: string, description: 'With `include`: `password`, `publickey` or `none`.' }
    MalwareSummary:
      description: One file that a session delivered.
      x-fields: [malware_id, malware_session, malware_hash, malware_site, malware_type]
      properties:
        malware_url: { type: string, description: 'With `include`: the whole URL of a download.' }
        malware_filename: { type: string, description: 'With `include`: the name that the visitor gave the file.' }
        malware_time: { type: string, format: date-time, description: 'With `include`: when it arrived.' }
        malware_kind: { type: string, description: 'With `include`: what it is; empty without a sample.' }
        malware_architecture: { type: string, description: 'With `include`: the processor of an ELF file; else empty.' }
        malware_size:
          { type: integer, format: int64, description: 'With `include`: its bytes; absent without a sample.' }
    Session:
      description: One connection to a honeypot, with all its attempts and files.
      allOf: [SessionSummary]
      required: [attempts, malware]
      properties:
        attempts: { type: array, items: { $ref: '#/components/schemas/AttemptSummary' } }
        malware: { type: array, items: { $ref: '#/components/schemas/MalwareSummary' } }
    Attempt:
      description: One try at logging in, with its session.
      allOf: [AttemptSummary]
      required: [sessions]
      properties:
        sessions: { $ref: '#/components/schemas/SessionSummary' }
    Malware:
      description: One delivered file, with its session.
      allOf: [MalwareSummary]
      required: [sessions]
      properties:
        sessions: { $ref: '#/components/schemas/SessionSummary' }
    Event:
      description: One thing that happened in a session.
      type: object
      required: [time, eventid, fields]
      properties:
        time:
          {
            type: string,
            format: date-time,
            description: To the microsecond.,
            examples: ['2025-10-24T02:51:31.204518Z'],
          }
        eventid:
          { type: string, description: The honeypot's name for this kind of event., examples: [cowrie.command.input] }
        fields:
          type: object
          additionalProperties: true
          description: The event's own fields, as they were logged.
          examples: [{ input: uname -a }]
    ExportedEvent:
      description: An event, with the session that it belongs to.
      x-fields: [session_id, session]
      allOf: [Event, IncludedInEvent, IncludedCounts]
    Pagination:
      type: object
      required: [limit, offset, totalRecords]
      properties:
        limit: { type: integer, examples: [50] }
        offset: { type: integer, format: int64, description: How many matches come before this page., examples: [0] }
        totalRecords: { type: integer, format: int64, description: How many match in all., examples: [1] }
        nextCursor: { type: [string, 'null'], description: 'With `cursor`: the next page, or null after the last.' }
    ChangesPagination:
      type: object
      required: [limit, nextCursor]
      properties:
        limit: { type: integer, examples: [50] }
        nextCursor:
          { type: string, description: 'The next `since`, also when `data` is empty.', examples: [1179.q2Jx0v7TbR4e] }
    Counts:
      type: object
      required: [numberAttacks, numberScans]
      properties:
        numberAttacks: { type: string, description: Sessions that were attacks., examples: ['1520'] }
        numberScans: { type: string, description: Sessions that were scans., examples: ['0'] }
        numberIps: { type: string, description: 'The `ips` metric: distinct known source addresses.', examples: ['37'] }
        numberRecords:
          type: string
          description: 'The `records` metric: matching attempts or files on their dimensions, and sessions elsewhere.'
          examples: ['1544']
        firstSeen:
          {
            type: string,
            format: date-time,
            description: 'The `seen` metric: when the earliest session began. An attempt or a file may have come later in it.',
            examples: ['2025-10-02T17:08:11Z'],
          }
        lastSeen:
          {
            type: string,
            format: date-time,
            description: 'The `seen` metric: when the latest session began.',
            examples: ['2025-10-24T02:51:30Z'],
          }
    SpreadCounts:
      type: object
      properties:
        numberSensors: { type: string, description: 'The `sensors` metric: distinct sensors.', examples: ['3'] }
        numberDays: { type: string, description: 'The `days` metric: distinct days, in UTC.', examples: ['12'] }
    ItemCounts:
      allOf: [Counts, SpreadCounts]
      properties:
        previousAttacks: { type: string, description: 'With `compare`: attacks in the period before.' }
        previousScans: { type: string, description: 'With `compare`: scans in the period before.' }
        change: { type: string, description: 'With `compare`: sessions now, less sessions then, such as `8` or `-8`.' }
    NetworkName:
      type: object
      properties:
        as_name: { type: string, description: "With `include`: the network's name; empty where unknown." }
    SampleOutline:
      type: object
      properties:
        malware_kind: { type: string }
        malware_size: { type: integer, format: int64, description: 'In bytes, where the file has a sample.' }
    TagMeaning:
      type: object
      required: [kind, description, techniques]
      properties:
        kind: { type: string, enum: [behaviour, campaign] }
        description: { type: string, examples: [Writes to an authorized_keys file.] }
        techniques: { type: array, description: MITRE ATT&CK ids., items: { type: string, examples: [T1098.004] } }
    TechniqueName:
      type: object
      required: [name, tactics]
      properties:
        name: { type: string, description: Its name in ATT&CK; empty where unknown., examples: [SSH Authorized Keys] }
        tactics:
          type: array
          description: The names of its tactics, in the order of ATT&CK's matrix; empty where unknown.
          items: { type: string, examples: [Persistence] }
    KeyDetails:
      type: object
      required: [comment, key_fingerprint]
      properties:
        comment:
          { type: string, description: The comment after the key in the first matching session., examples: [mdrfckr] }
        key_fingerprint:
          type: string
          description: The key's fingerprint as it is logged when the key is offered at a login.
          examples: ['3c:9e:41:07:b2:5d:e8:6a:10:f4:77:c3:28:9b:d5:6e']
    Bucket:
      description: The values from `from` up to, but without, `to`.
      type: object
      required: [from, to]
      properties:
        from: { type: number, examples: [0] }
        to: { type: number, examples: [1] }
        numberAttacks: { type: string, description: 'Without `per`: sessions that were attacks.' }
        numberScans: { type: string, description: 'Without `per`: sessions that were scans.' }
        numberValues: { type: string, description: 'With `per`: items.' }
    Distribution:
      description: Percentiles are by nearest rank. Every figure is null where nothing matches.
      type: object
      required: [min, max, mean, p50, p90, p99, buckets]
      properties:
        min: &figure { type: [number, 'null'], format: double, examples: [0.5] }
        max: *figure
        mean: *figure
        p50: *figure
        p90: *figure
        p99: *figure
        numberValues: { type: string, description: 'With `per`: how many items there are.' }
        buckets:
          type: array
          description: 0 to 1, 1 to 2, 2 to 4 and so on up to `max`, empty ones included. The first has negative values too.
          items: { $ref: '#/components/schemas/Bucket' }
    RelatedAddress:
      description: An address that has things in common with the one that was asked about.
      x-fields: [src_ip]
      required: [score, shared]
      properties:
        score:
          type: number
          format: double
          description: The sum of ln(N/n) over the shared values, where n of the N matching addresses have the value.
          examples: [9.21]
        shared: { $ref: '#/components/schemas/SharedValues' }
    ScriptExample:
      type: object
      required: [example]
      properties:
        example:
          type: string
          description: The `commands` of the matching session with the lowest id.
          examples: [uname -a]
    SeriesItem:
      description: The counts of one interval. With `by`, it has that dimension's key field too.
      allOf: [AnyKey, Counts]
      required: [time]
      properties:
        time:
          {
            type: string,
            format: date-time,
            description: When the interval begins.,
            examples: ['2025-10-24T00:00:00Z'],
          }
        numberSensors:
          { type: string, description: 'The `sensors` metric: sensors with any session then, whatever the filters.' }
        example: { type: string, description: 'With `by=scripts`: the `commands` of one run.' }
    Totals:
      type: object
      description: The matching records. The two times are left out where there are none.
      required: [numberAttacks, numberScans, numberAttempts, numberMalware]
      properties:
        numberAttacks: { type: string, description: Sessions that were attacks., examples: ['1520'] }
        numberScans: { type: string, description: Sessions that were scans., examples: ['0'] }
        numberAttempts: { type: string, description: 'Login attempts, as `/attempts` counts them.', examples: ['1544'] }
        numberMalware: { type: string, description: 'Captured files, as `/malware` counts them.', examples: ['12'] }
        firstSeen: { type: string, format: date-time, description: When the earliest session began. }
        lastSeen: { type: string, format: date-time, description: When the latest session began. }
    Summary:
      type: object
      description: Several answers about one selection of sessions.
      required: [totals, lists, rising, new]
      properties:
        totals: { $ref: '#/components/schemas/Totals' }
        series: { type: array, description: With `interval`., items: { $ref: '#/components/schemas/SeriesItem' } }
        lists: { $ref: '#/components/schemas/TopLists' }
        rising: { $ref: '#/components/schemas/TopLists' }
        new: { $ref: '#/components/schemas/TopLists' }
    ProfileFigures:
      allOf: [Counts]
      required: [numberIps, numberRecords, firstSeen, lastSeen, days]
      properties:
        days: { type: array, description: Its series by day., items: { $ref: '#/components/schemas/SeriesItem' } }
    OriginIpProfile:
      description: All that is known about one address.
      x-fields: [src_ip]
      x-top: src_ip
      allOf: [ProfileFigures]
    MalwareHashProfile:
      description: All that is known about one file.
      x-fields: [malware_hash]
      x-top: malware_hash
      allOf: [SampleOutline, ProfileFigures]
    TagProfile:
      description: All that is known about the sessions of one tag.
      x-fields: [tag]
      x-top: tag
      allOf: [TagMeaning, ProfileFigures]
    ScriptProfile:
      description: All that is known about the runs of one script.
      x-fields: [script_id]
      x-top: script_id
      allOf: [ScriptExample, ProfileFigures]
    ClientHasshProfile:
      description: All that is known about one SSH client.
      x-fields: [client_hassh]
      x-top: client_hassh
      allOf: [ProfileFigures]
    PlantedKeyProfile:
      description: All that is known about the sessions that planted one key.
      x-fields: [planted_key]
      x-top: planted_key
      allOf: [KeyDetails, ProfileFigures]
