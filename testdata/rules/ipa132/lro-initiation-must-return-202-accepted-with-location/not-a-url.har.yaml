log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: POST, url: "https://api.example.com/videos"}
      response: # want malformed:Location "not an HTTP URL"
        status: 202
        headers: [{name: Location, value: "/videos/operations/100%"}]
        content: {text: ""}
