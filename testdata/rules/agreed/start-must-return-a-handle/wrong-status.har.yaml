# convention: aip-151
# Under this convention, work starts with 200.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/v1/videos"}
      response: # want no-200 "answered 202 and not 200"
        status: 202
        content: {text: '{"name": "operations/1"}'}
