# Null is absent, and a refusal or another resource is no read of this one.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PUT, url: "https://api.example.com/videos/7"}
      response:
        status: 202
        headers: [{name: Location, value: /videos/7/operations/1}]
        content: {text: ""}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 200, content: {text: '{"status": "DRAFT", "operationStatus": null}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: GET, url: "https://api.example.com/videos/7"}
      response: {status: 403, content: {text: '{"operationStatus": "PENDING"}'}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/clinics/7"}
      response: {status: 200, content: {text: '{"operationStatus": "OPEN"}'}}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING"}'}}
