# One fault of one endpoint is one finding.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want missing:createdAt `"createdAt" \(2 times on PATCH /videos/{id}\)`
        status: 200
        content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "UPDATE", "createdAt": null, "updatedAt": "2030-03-01T09:00:01Z"}'}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: PATCH, url: "https://api.example.com/videos/intro"}
      response: {status: 202, headers: [{name: Location, value: "/videos/intro/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/intro/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "UPDATE", "createdAt": null, "updatedAt": "2030-03-01T09:00:01Z"}'}}
