# all rules
# The status is the one cause, so no other header is asked for.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want no-202 "answered 201 and not 202"
        status: 201
        headers: [{name: Operation-Location, value: "https://api.example.com/operations/1"}]
        content: {text: ''}
