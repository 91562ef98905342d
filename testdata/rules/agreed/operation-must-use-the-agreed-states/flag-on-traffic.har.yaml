# convention: aip-151
# The flag is a boolean, and stays true.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/v1/videos"}
      response: {status: 200, content: {text: '{"name": "operations/1"}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/v1/operations/1"}
      response: # want malformed:done "must be a boolean"
        status: 200
        content: {text: '{"name": "operations/1", "done": "no"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/v1/operations/1"}
      response: {status: 200, content: {text: '{"name": "operations/1", "done": true}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/v1/operations/1"}
      response: # want terminal-changed "changed from the terminal"
        status: 200
        content: {text: '{"name": "operations/1"}'}
