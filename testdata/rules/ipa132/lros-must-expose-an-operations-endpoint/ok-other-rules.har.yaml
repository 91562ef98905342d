# A missing Location and a global one have rules of their own.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/channels"}
      response: {status: 202, content: {text: ""}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: PUT, url: "https://api.example.com/videos/7"}
      response:
        status: 202
        headers: [{name: Location, value: /operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
