log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want missing:x-ms-request-id "no x-ms-request-id"
        status: 202
        headers: [{name: x-request-id, value: a1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: POST, url: "https://api.example.com/clips"}
      response:
        status: 202
        headers: [{name: X-Ms-Request-Id, value: a2}]
        content: {text: ""}
