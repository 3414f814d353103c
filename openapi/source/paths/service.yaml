paths:
  /test:
    get:
      operationId: test
      tags: [Service]
      summary: Check your key
      description: Succeeds when the service is running and takes your key.
      x-no-etag: true
      responses:
        '200':
          description: The service is running.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TestResponse' }
  /key:
    get:
      operationId: getKey
      tags: [Service]
      summary: See what your key may read
      description: >-
        A key with a `filter` gets the answers of a store that holds only the sessions that it selects. Whatever lies
        outside does not exist for that key.
      responses:
        '200':
          description: Your key's name and limits.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/KeyResponse' }
  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Check the database
      description: For load balancers. Needs no key and no `Accept` header, and counts against no budget.
      security: []
      x-any-accept: true
      responses:
        '200':
          description: The database is migrated and reachable.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/HealthResponse' }
components:
  schemas:
    TestResponse:
      type: object
      required: [status, message]
      properties:
        status: { type: string, enum: [success] }
        message: { type: string, examples: [The API is running.] }
    KeyResponse:
      type: object
      required: [status, data]
      properties:
        status: { type: string, enum: [success] }
        data:
          type: object
          required: [name, filter, payloads, expires]
          properties:
            name: { type: string, description: What the operator named the key., examples: [university] }
            filter:
              type: [string, 'null']
              description: The `filter` that selects your sessions on `/sessions`; null where you see them all.
              examples: ['{"sensor":"lab"}']
            payloads:
              type: boolean
              description: False where your events lack forwarded data, and any field that is not known to be safe.
              examples: [true]
            expires:
              type: [string, 'null']
              description: The last UTC day on which the key works; null where it does not expire.
              examples: ['2031-12-31']
    HealthResponse:
      type: object
      required: [status, message, data]
      properties:
        status: { type: string, enum: [success] }
        message: { type: string, examples: [The database is reachable.] }
        data:
          type: object
          required: [generated, credits, unfinished]
          properties:
            generated:
              { type: boolean, description: Whether the traffic is generated instead of captured., examples: [false] }
            credits:
              type: array
              description: Whom to credit for countries and ASNs.
              items:
                type: object
                required: [text, url]
                properties:
                  text: { type: string, examples: [IP Geolocation by DB-IP] }
                  url: { type: string, examples: ['https://db-ip.com'] }
            unfinished:
              type: array
              description: >-
                The background work that is under way: `upgrade`, `sensor-settings`, `hiding`, `tags`, `prune`,
                `locations`, `samples`, `repair`, `import` or `column-store`. A request that needs an unfinished part gets a 503.
              items: { type: string, examples: [import] }
