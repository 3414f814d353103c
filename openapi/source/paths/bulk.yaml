# `x-export` is a streamed file, whose NDJSON lines have the named schema.
paths:
  /exports/sessions:
    get:
      operationId: exportSessions
      summary: Download sessions
      x-export: Session
      <<: &export
        tags: [Bulk]
        description: >-
          Streams every match, however many, and needs no `Accept` header. A failure breaks the connection, so a file
          that ends cleanly is whole. A key runs two exports at a time.
        x-budget: records
        x-any-accept: true
        parameters: [format, escape, start, end, filter, include, FILTERS]
  /exports/attempts:
    get: { operationId: exportAttempts, summary: Download login attempts, x-export: Attempt, <<: *export }
  /exports/malware:
    get:
      { operationId: exportMalware, summary: Download the records of delivered files, x-export: Malware, <<: *export }
  /exports/events:
    get:
      operationId: exportEvents
      summary: Download every event of the matching sessions
      x-export: ExportedEvent
      <<: *export
      description: >-
        Streams the events of every matching session, as the other exports stream records. A condition on `event_type`
        selects the events themselves: `event-type=cowrie.direct-tcpip.ja4`.
  /changes:
    get:
      operationId: listChanges
      tags: [Bulk]
      summary: List the sessions that were added or changed
      description: >-
        For mirrors: store each session under its `session_id`, and poll with the last `pagination.nextCursor`. No
        change is missed, sensor settings and locations included. Pruned sessions are not reported. With filters it is
        an alert: it gives the changed sessions that match now, and says nothing of one that no longer does.
      x-budget: records
      parameters:
        - name: since
          description: The `pagination.nextCursor` of the last answer. Leave it out to begin at the beginning.
          schema: { type: string }
        - limit
        - include
        - [start, end, filter, FILTERS]
      x-answer:
        {
          description: 'Sessions, in the order of their last change.',
          name: Changes,
          list: Session,
          pagination: ChangesPagination,
        }
