tags:
  - { name: Feeds, description: 'Attackers and their files, for firewalls and threat platforms.' }
paths:
  /feeds/blocklist:
    get:
      operationId: getBlocklist
      summary: List attacking addresses, for a firewall
      description: >-
        One address a line. Never a private or reserved address, a sensor's, or one on the operator's allow list.
        `start` is `-7d` and `end` is a day from now, unless you give them or a `timestamp`.
      parameters: &selection [min-attacks, start, end, filter, FILTERS]
      <<: &feed
        tags: [Feeds]
        security: [{ apiKey: [] }, { basic: [] }]
        x-any-accept: true
      responses:
        '200':
          description: The addresses.
          content:
            text/plain:
              schema: { type: string, examples: ["203.0.113.7\n203.0.113.80\n"] }
  /feeds/stix:
    get:
      operationId: getStixBundle
      summary: List indicators as STIX 2.1
      description: >-
        One indicator, under a stable id, for each address of the blocklist, each delivered file and each URL that
        was to be fetched. Files that only shell redirects wrote need `malware-type=redir`. Never a URL whose host the
        blocklist would not take, a whole site such as `https://github.com/`, nor the hash of an empty or a cut-off file. The period
        is the blocklist's. The parameters choose the indicators, and never change what one says.
      parameters: *selection
      <<: *feed
      responses:
        '200':
          description: A STIX bundle.
          content:
            application/stix+json;version=2.1:
              schema: { $ref: '#/components/schemas/StixBundle' }
  /feeds/misp/manifest.json:
    get:
      operationId: getMispManifest
      summary: List the events of the MISP feed
      description: One event for each of the last 30 days, whose timestamp rises when it changes. Give MISP the URL of `/feeds/misp`.
      <<: *feed
      responses:
        '200':
          description: The events, by UUID.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/MispManifest' }
  /feeds/misp/hashes.csv:
    get:
      operationId: getMispHashes
      summary: List the MISP feed's values, for its cache
      description: The MD5 of each value, with the UUID of its event.
      <<: *feed
      responses:
        '200':
          description: One value a line.
          content:
            text/csv:
              schema:
                { type: string, examples: ["9b8e4c1f0a7d4e2b8c6f3a5d7e9b1c20,0b1f6c1e-7a52-5d0c-9f3b-6e2a8c4d1f70\n"] }
  /feeds/misp/{uuid}.json:
    get:
      operationId: getMispEvent
      summary: Get one day of the MISP feed
      description: That day's attacking addresses, hashes and fetched URLs, with their attacks' tags and techniques.
      parameters:
        - name: uuid
          in: path
          required: true
          description: An event of the manifest.
          schema: { type: string }
      <<: *feed
      responses:
        '200':
          description: A MISP event.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/MispEvent' }
  /feeds/highlights:
    get:
      operationId: getHighlightsFeed
      summary: Follow what is new, in a feed reader
      description: The newest 50 of `/highlights`, as Atom. An entry's id never changes.
      parameters: [start, end, filter, FILTERS]
      <<: *feed
      responses:
        '200':
          description: An Atom feed.
          content:
            application/atom+xml:
              schema: { type: string, examples: ['<feed xmlns="http://www.w3.org/2005/Atom">…</feed>'] }
components:
  schemas:
    StixBundle:
      type: object
      required: [type, id]
      properties:
        type: { type: string, enum: [bundle] }
        id: { type: string, examples: [bundle--5d0c7a52-0b1f-5c1e-8f3b-6e2a8c4d1f70] }
        objects:
          type: array
          description: Absent where nothing is listed, since STIX forbids empty lists.
          items: { $ref: '#/components/schemas/StixIndicator' }
    StixIndicator:
      type: object
      required:
        [
          type,
          spec_version,
          id,
          created,
          modified,
          name,
          description,
          indicator_types,
          pattern,
          pattern_type,
          valid_from,
        ]
      properties:
        type: { type: string, enum: [indicator] }
        spec_version: { type: string, enum: ['2.1'] }
        id: { type: string, description: The same for as long as the store lasts. }
        created:
          {
            type: string,
            format: date-time,
            description: 'Always the first day of 2000, since STIX lets it never change. See `valid_from`.',
          }
        modified:
          {
            type: string,
            format: date-time,
            description: 'The last attack by now, or later. It rises whenever the indicator changes.',
          }
        name: { type: string, description: 'The address, hash or URL.' }
        description: { type: string, examples: [Attacked a honeypot over SSH and VNC.] }
        indicator_types: { type: array, items: { type: string } }
        pattern: { type: string, examples: ["[ipv4-addr:value = '203.0.113.7']"] }
        pattern_type: { type: string, enum: [stix] }
        valid_from: { type: string, format: date-time, description: 'The first attack ever, whatever the filters.' }
        valid_until:
          type: string
          format: date-time
          description: 7 days after an address's last attack, and 30 after a URL's. A hash has none.
        labels:
          { type: array, description: The tags of its attacks. Absent where they have none., items: { type: string } }
        external_references:
          type: array
          description: The MITRE ATT&CK techniques of its attacks. Absent where they have none.
          items:
            type: object
            required: [source_name, external_id, url]
            properties:
              source_name: { type: string, examples: [mitre-attack] }
              external_id: { type: string, examples: [T1110.001] }
              url: { type: string, examples: ['https://attack.mitre.org/techniques/T1110/001'] }
    MispSummary:
      type: object
      required: [Orgc, info, date, analysis, threat_level_id, timestamp]
      properties:
        Orgc:
          type: object
          required: [name, uuid]
          properties:
            name: { type: string, examples: [unwanted-traffic] }
            uuid: { type: string, examples: [7a520b1f-6c1e-5d0c-9f3b-6e2a8c4d1f70] }
        info: { type: string, examples: [Attacks on honeypots on 2025-10-24] }
        date: { type: string, format: date, examples: ['2025-10-24'] }
        analysis: { type: string, examples: ['0'] }
        threat_level_id: { type: string, examples: ['3'] }
        timestamp: { type: string, description: Seconds since 1970., examples: ['1761350391'] }
    MispManifest:
      type: object
      additionalProperties: { $ref: '#/components/schemas/MispSummary' }
    MispEvent:
      type: object
      required: [Event]
      properties:
        Event: { $ref: '#/components/schemas/MispEventFields' }
    MispEventFields:
      allOf: [MispSummary]
      required: [uuid, published, publish_timestamp, Attribute]
      properties:
        uuid: { type: string, examples: [0b1f6c1e-7a52-5d0c-9f3b-6e2a8c4d1f70] }
        published: { type: boolean, description: 'False, so that MISP passes it on to nobody.', examples: [false] }
        publish_timestamp: { type: string, examples: ['0'] }
        Attribute: { type: array, items: { $ref: '#/components/schemas/MispAttribute' } }
    MispAttribute:
      type: object
      required: [uuid, type, category, value, comment, to_ids, timestamp]
      properties:
        uuid: { type: string, examples: [6c1e0b1f-7a52-5d0c-9f3b-6e2a8c4d1f70] }
        type:
          {
            type: string,
            description: '`ip-src`, `sha256` or `url`; for a file with a sample also `md5`, `sha1` and `size-in-bytes`.',
            examples: [ip-src],
          }
        category: { type: string, examples: [Network activity] }
        value: { type: string, examples: [203.0.113.7] }
        comment: { type: string, examples: ['Attacks on this day over SSH: 12'] }
        to_ids:
          {
            type: boolean,
            description: 'False for a file that only shell redirects wrote, and in generated traffic.',
            examples: [true],
          }
        timestamp: { type: string, examples: ['1761350391'] }
        disable_correlation: { type: boolean, description: True for a file's size. }
        Tag:
          type: array
          description: >-
            The tags of that day's attacks, and their techniques as tags of MISP's `mitre-attack-pattern` galaxy. Absent
            where they have none.
          items:
            type: object
            required: [name, colour]
            properties:
              name: { type: string, examples: [plants-ssh-key] }
              colour: { type: string, examples: ['#d25a3a'] }
  securitySchemes:
    basic:
      type: http
      scheme: basic
      description: For feeds only, since some firewalls cannot send a header. Any username, and the key as the password.
  parameters:
    min-attacks:
      description: Lists only the addresses with at least so many attacks.
      schema: { type: integer, format: int64, minimum: 1, maximum: 9007199254740991, default: 1 }
