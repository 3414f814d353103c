# Each becomes a shared response, in the error envelope and with the rate-limit headers.
'400':
  name: BadRequest
  description: A parameter is unknown, repeated, or has a value that its field cannot hold.
  message: Unknown parameter "src_ip". Did you mean "src-ip"?
'401':
  name: Unauthorized
  description: The key is missing, unknown or revoked. Such requests count against the rate limit.
  message: Send your API key in the X-API-Key header.
'403':
  name: Forbidden
  description: The key does not see payloads.
  message: A recording needs a key with payloads. Ask the operator for one.
'404':
  name: NotFound
  description: Nothing has this value.
  message: No session is named "ffffffffffff".
'406':
  name: NotAcceptable
  description: The `Accept` header is absent, or admits no JSON.
  message: 'Send the header "Accept: application/json".'
'429':
  name: TooManyRequests
  description: The budget for this minute is spent, or the key is already running two exports.
  message: The rate limit of 50 requests a minute is spent. Try again in 12 s.
  headers: [Retry-After]
'503':
  name: Unavailable
  description: The database is down or too busy, the query passed its deadline, or the server is stopping.
  message: The database is unavailable. Try again shortly.
  headers: [Retry-After]
default:
  name: OtherError
  description: 405 for a method other than GET or HEAD, 408 for a request sent too slowly, 431 for over 64 KiB of URL and headers, or 500.
  message: 'POST is not allowed: this service is read-only.'
