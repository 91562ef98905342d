# convention: aip-151
# all rules
# Only an Operation starts work. It may be polled beneath any prefix, or be done at once.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/v1/videos"}
      response: {status: 200, content: {text: '{"name": "videos/7", "height": 720}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: POST, url: "https://api.example.com/media/clips"}
      response: {status: 200, content: {text: '{"name": "operations/1"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/media/v1/operations/1"}
      response: {status: 200, content: {text: '{"name": "operations/1"}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/media/v1/operations/1"}
      response: {status: 200, content: {text: '{"name": "operations/1", "done": true, "response": {}}'}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: DELETE, url: "https://api.example.com/v1/videos/7"}
      response: {status: 200, content: {text: '{"name": "operations/2", "done": true, "response": {}}'}}
