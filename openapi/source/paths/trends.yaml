paths:
  /timeseries:
    get:
      operationId: getTimeseries
      tags: [Trends]
      summary: Count sessions over time
      description: >-
        Attacks and scans per hour, day, week or month, in time order, with zeros for gaps between the first and the last.
        `interval=week&by=sensors` compares sensors week by week. Over 100,000 items is a 400.
      parameters:
        - name: interval
          description: In UTC; weeks begin on Monday.
          schema: { type: string, enum: [hour, day, week, month], default: day }
        - name: by
          description: Splits each interval by a dimension, and adds its key field to the items.
          schema: { $ref: '#/components/schemas/DimensionName' }
        - name: top
          description: With `by`, keeps only the values with the most sessions, such as `5`.
          schema: { type: integer, format: int64, minimum: 1, maximum: 9007199254740991 }
        - start
        - end
        - filter
        - name: metrics
          description: >-
            More figures, separated by commas, as on the lists. `sensors` adds `numberSensors`, so that an outage does
            not look like peace.
          explode: false
          schema: { type: array, items: { type: string, enum: [ips, records, seen, sensors] } }
        - FILTERS
        - name: fill
          description: >-
            `range` gives an item for every interval from `start` to `end`, which defaults to now, so that a sensor that
            fell silent shows as zeros. Needs `start`.
          schema: { type: string, enum: [range] }
        - [item-format, escape]
      x-answer: { description: The series., list: SeriesItem }
  /summary:
    get:
      operationId: getSummary
      tags: [Trends]
      summary: Get totals, a series and several top lists at once
      description: >-
        All that a dashboard shows, from one state of the store, for one request of the rate limit. Each part equals the
        answer of its own operation under the same filters. `interval=day&lists=origin-ips,tags:20&start=-30d` gives a
        month by day, with its top addresses and tags. At most 16 lists, with 2,000 items in all, and 2,500 intervals.
      parameters:
        - name: interval
          description: Adds `series`, as `/timeseries` gives it.
          schema: { type: string, enum: [hour, day, week, month] }
        - name: lists
          description: >-
            The dimensions to rank, separated by commas, such as `origin-ips,attempt-passwords`. A number after a colon
            gives one list its own length, as in `origin-countries:300`.
          explode: false
          schema: { type: array, items: { type: string, pattern: '^[a-z-]+(:[1-9][0-9]{0,3})?$' } }
        - name: top
          description: How many items a list has, unless it names its own length.
          schema: { type: integer, minimum: 1, maximum: 2000, default: 10 }
        - [start, end, filter]
        - name: rising
          description: Written like `lists`. Each is ranked as by `compare=previous&sort=-change`.
          explode: false
          schema: { type: array, items: { type: string, pattern: '^[a-z-]+(:[1-9][0-9]{0,3})?$' } }
        - name: new
          description: Written like `lists`. Each is ranked as by `new=true`.
          explode: false
          schema: { type: array, items: { type: string, pattern: '^[a-z-]+(:[1-9][0-9]{0,3})?$' } }
        - name: trend-start
          description: Takes the place of `start` for `rising` and `new`, as in `-7d`.
          schema: { type: string }
        - name: trend-end
          description: Takes the place of `end` for `rising` and `new`.
          schema: { type: string }
        - name: include
          description: '`as_name` names the networks, and `sample` gives files their kind and size, as on those lists.'
          explode: false
          schema: { type: array, items: { type: string, enum: [as_name, sample] } }
        - FILTERS
      x-answer: { description: The summary., one: Summary }
  /distribution:
    get:
      operationId: getDistribution
      tags: [Trends]
      summary: Get the median and spread of a figure
      description: >-
        How a figure is spread over the matching sessions, as in `field=duration`, or over a dimension's items:
        `per=origin-ips&field=days` tells how many addresses came on one day only, and how many there are in all.
      parameters:
        - name: field
          required: true
          description: Of sessions, `duration` or one of the three counts. With `per`, one of `sessions`, `days` and `sensors`.
          schema:
            { type: string, enum: [duration, attempt_count, command_count, malware_count, sessions, days, sensors] }
          example: duration
        - name: per
          description: The dimension whose items to measure.
          schema: { $ref: '#/components/schemas/DimensionName' }
        - [start, end, filter, FILTERS]
      x-answer: { description: The distribution., one: Distribution }
  /origin-ips/{ip}/related:
    get:
      operationId: listRelatedAddresses
      tags: [Trends]
      summary: Find the addresses that act together with one
      description: >-
        The addresses that share rare things with this one, best first: planted or offered keys, files, URLs, scripts,
        credentials and HASSH. `shared` has the rarest values of each kind first, up to 20,000 divided by `top`.
      parameters:
        - { x-path: ip, x-field: src_ip }
        - name: top
          description: How many addresses to give.
          schema: { type: integer, minimum: 1, maximum: 1000, default: 20 }
        - [start, end, filter, FILTERS]
      x-answer: { description: The related addresses., list: RelatedAddress }
  /origin-ips/{ip}/profile:
    get:
      operationId: getOriginIpProfile
      tags: [Trends]
      summary: Get all that is known about an address
      description: >-
        Its counts with every metric, its days, and the ten largest items of each related dimension, as that dimension's
        own list gives them for this address and filter.
      parameters: [{ x-path: ip, x-field: src_ip }, start, end, filter, FILTERS]
      x-answer: { description: The profile., one: OriginIpProfile }
  /malware-hashes/{hash}/profile:
    get:
      operationId: getMalwareHashProfile
      tags: [Trends]
      summary: Get all that is known about a file
      description: >-
        When it was first and last seen, its days, and who delivered it, from where and with which script. Malware
        conditions in `filter` describe this file's deliveries, and `top.download_url` has only the URLs that gave it.
      parameters: [{ x-path: hash, x-field: malware_hash }, start, end, filter, FILTERS]
      x-answer: { description: The profile., one: MalwareHashProfile }
  /tags/{tag}/profile:
    get:
      operationId: getTagProfile
      tags: [Trends]
      summary: Get all that is known about a tag
      description: When its sessions came, from where, and the ten largest items of each related dimension.
      parameters: [{ x-path: tag, x-field: tag }, start, end, filter, FILTERS]
      x-answer: { description: The profile., one: TagProfile }
  /scripts/{script}/profile:
    get:
      operationId: getScriptProfile
      tags: [Trends]
      summary: Get all that is known about a script
      description: When its sessions came, from where, and the ten largest items of each related dimension.
      parameters: [{ x-path: script, x-field: script_id }, start, end, filter, FILTERS]
      x-answer: { description: The profile., one: ScriptProfile }
  /client-hasshes/{hassh}/profile:
    get:
      operationId: getClientHasshProfile
      tags: [Trends]
      summary: Get all that is known about an SSH client
      description: When its sessions came, from where, and the ten largest items of each related dimension.
      parameters: [{ x-path: hassh, x-field: client_hassh }, start, end, filter, FILTERS]
      x-answer: { description: The profile., one: ClientHasshProfile }
  /planted-keys/{key}/profile:
    get:
      operationId: getPlantedKeyProfile
      tags: [Trends]
      summary: Get all that is known about a planted key
      description: When its sessions came, from where, and the ten largest items of each related dimension.
      parameters: [{ x-path: key, x-field: planted_key }, start, end, filter, FILTERS]
      x-answer: { description: The profile., one: PlantedKeyProfile }
