# The request decides, not the body.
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
      response: # want missing:resultHref "resultHref"
        status: 200
        content: {text: '{"status": "SUCCEEDED", "operationType": "DELETE"}'}
