# A refusal, a cut body and an unrecorded one are not judged.
# want unchecked "2xx" unchecked "cut off" unchecked "not recorded"
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response:
        status: 202
        headers: [{name: Location, value: /videos/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 429, content: {text: '{"message": "Slow down."}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 200, content: {size: 300, text: '{"opera'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 200, content: {size: 300}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/videos/operations/1"}
      response: {status: 500, content: {text: '{"operationId": "1", "status": 500}'}}
