log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PUT, url: "https://api.example.com/videos/tv:7"}
      response:
        status: 202
        headers: [{name: Location, value: "/videos/tv:7/operations/1"}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/tv:7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
