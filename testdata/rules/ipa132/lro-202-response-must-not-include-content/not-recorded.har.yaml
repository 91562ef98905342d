# want unchecked "not recorded"
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: {status: 202, content: {size: 11}}
