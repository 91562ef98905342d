# Go and .NET send these for a time that was never set.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want malformed:createdAt "a zero time" malformed:updatedAt "a zero time"
        status: 200
        content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "UPDATE", "createdAt": "0001-01-01T00:00:00Z", "updatedAt": "0001-01-01T00:00:00"}'}
