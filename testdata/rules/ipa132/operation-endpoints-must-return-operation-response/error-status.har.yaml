# The work failed, but the poll did not.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want error-status "with status 400"
        status: 400
        content: {text: '{"status": "FAILED", "operationId": "1"}'}
