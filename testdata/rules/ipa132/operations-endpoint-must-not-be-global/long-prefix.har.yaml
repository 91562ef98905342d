log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/media/v2/videos"}
      response: # want global "no parent"
        status: 202
        headers: [{name: Location, value: /media/v2/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/media/v2/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
