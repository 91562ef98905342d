# A write to the list changes its Operations.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7"}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: DELETE, url: "https://api.example.com/videos/7/operations"}
      response: # want method "DELETE /videos/7/operations was answered 204"
        status: 204
        content: {text: ''}
