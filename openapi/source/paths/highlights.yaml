tags:
  - { name: Highlights, description: 'What is new, and reports to pass on.' }
paths:
  /highlights:
    get:
      operationId: listHighlights
      tags: [Highlights]
      summary: List the sessions that brought something new
      description: >-
        A *first* is a delivered file, a planted key, a typed URL, a script or a tag that no earlier session has, among
        all that your key sees. Filters choose among the sessions that have one, and never change what is first.
        `start=-7d` gives what was new this week.
      parameters:
        - [start, end, filter]
        - name: top
          description: How many to return.
          schema: { type: integer, minimum: 1, maximum: 1000, default: 100 }
        - name: sort
          description: >-
            Without it, the furthest stage comes first, then the most kinds of firsts, then the most tags, then the
            earliest.
          schema: { type: string, enum: [timestamp, -timestamp] }
        - FILTERS
      x-answer: { description: The highlights., list: Highlight }
  /report:
    get:
      operationId: getReport
      tags: [Highlights]
      summary: Write up a period
      description: >-
        Markdown for a ticket, a mail or a blog: totals against the period before, highlights, campaigns, top lists, silent
        sensors and indicators. Without `start` it covers 7 days, up to `end` or now. Attackers' text stands only in code,
        with its URLs defanged. It needs no `Accept` header.
      x-any-accept: true
      parameters: [start, end, filter, FILTERS]
      responses:
        '200':
          description: The report.
          content:
            text/markdown:
              schema: { type: string, examples: ["# Honeypot report, 2025-10-17 to 2025-10-24\n"] }
  /sessions/{session}/report:
    get:
      operationId: getSessionReport
      tags: [Highlights]
      summary: Write up one attack
      description: >-
        Markdown: how the visitor got in, what they typed and delivered, the tags and techniques, what was first here, and
        indicators. It needs no `Accept` header.
      x-budget: records
      x-any-accept: true
      parameters: [{ x-path: session, x-field: session }]
      responses:
        '200':
          description: The report.
          content:
            text/markdown:
              schema: { type: string, examples: ["# Attack report: session `4f6b1c0a9e2d`\n"] }
components:
  schemas:
    First:
      description: A value that no earlier session has.
      type: object
      required: [field, value, numberSessions]
      properties:
        field: { type: string, enum: [malware_hash, planted_key, command_url, script_id, tag] }
        value:
          type: string
          description: For a file with a sample, its `content_hash`.
          examples: [9c4e1a7b3d5f0e2c8a6b4d1f7e3c5a9b0d2f4e6a8c1b3d5f7e9a0c2b4d6f8e1a]
        numberSessions: { type: string, description: How many sessions have it by now., examples: ['17'] }
        malware_hash: { type: string, description: 'For a file, its hash as this session delivered it.' }
    Highlight:
      description: A session that has at least one first.
      x-fields: [session_id, session, timestamp, sensor, src_ip, src_country, session_stage]
      required: [tags, commands, firsts, numberFirsts]
      properties:
        tags: { type: array, items: { type: string, examples: [downloads] } }
        commands: { type: string, description: The first 500 characters of its commands., examples: [uname -a] }
        firsts:
          type: array
          description: At most 20 of each field, in the order of their values.
          items: { $ref: '#/components/schemas/First' }
        numberFirsts:
          type: object
          description: How many firsts it has, under each field of which it has any.
          properties:
            malware_hash: { type: string }
            planted_key: { type: string }
            command_url: { type: string }
            script_id: { type: string }
            tag: { type: string }
