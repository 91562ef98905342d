# convention: azure
# A PUT may start work with a 201.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PUT, url: "https://api.example.com/videos/7"}
      response: # want relative "a relative Operation-Location"
        status: 201
        headers: [{name: Operation-Location, value: "/o/1"}]
        content: {text: '{"height": 720}'}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/o/1"}
      response: {status: 200, content: {text: '{"id": "1", "status": "Succeeded"}'}}
