# A test asks for nothing.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"height": 720}'}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request:
        method: PATCH
        url: https://api.example.com/videos/7
        postData: {text: '[{"op": "test", "path": "/height", "value": 1080}]'}
      response:
        status: 202
        headers: [{name: Location, value: /videos/7/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: # want warning other-change `a change to "height" while`
        status: 200
        content: {text: '{"height": 1080}'}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
