log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want missing:Operation-Location "no Operation-Location header"
        status: 202
        headers: [{name: Location, value: "https://api.example.com/operations/1"}]
        content: {text: ""}
