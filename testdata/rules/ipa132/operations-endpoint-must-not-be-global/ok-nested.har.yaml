# An id may look like a version, and a URL with no operations segment is the expose rule's.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PUT, url: "https://api.example.com/codecs/1.2"}
      response:
        status: 202
        headers: [{name: Location, value: /codecs/1.2/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/codecs/1.2/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Location, value: /jobs/2}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/jobs/2"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: POST, url: "https://api.example.com/channels"}
      response:
        status: 202
        headers: [{name: Location, value: /videos/operations/3}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/3"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
