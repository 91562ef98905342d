# A PUT may create, and a PATCH may not.
log:
  entries:
    - startedDateTime: "2030-03-01T09:00:00Z"
      request: {method: PUT, url: "https://api.example.com/clips/7"}
      response: {status: 202, headers: [{name: Location, value: "/clips/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:01Z"
      request: {method: GET, url: "https://api.example.com/clips/7/operations/1"}
      response: {status: 200, content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "CREATE", "createdAt": "2030-03-01T09:00:00Z", "updatedAt": "2030-03-01T09:00:01Z"}'}}
    - startedDateTime: "2030-03-01T09:00:02Z"
      request: {method: PATCH, url: "https://api.example.com/videos/7", postData: {text: '{"height": 1080}'}}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/1"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:03Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/1"}
      response: # want mismatch:operationType "does not fit.*send UPDATE"
        status: 200
        content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "CREATE", "createdAt": "2030-03-01T09:00:00Z", "updatedAt": "2030-03-01T09:00:01Z"}'}
    - startedDateTime: "2030-03-01T09:00:04Z"
      request: {method: POST, url: "https://api.example.com/videos/7:publish"}
      response: {status: 202, headers: [{name: Location, value: "/videos/7/operations/2"}], content: {text: ''}}
    - startedDateTime: "2030-03-01T09:00:05Z"
      request: {method: GET, url: "https://api.example.com/videos/7/operations/2"}
      response: # want mismatch:operationType "send CUSTOM"
        status: 200
        content: {text: '{"status": "PENDING", "operationId": "1", "operationType": "UPDATE", "createdAt": "2030-03-01T09:00:00Z", "updatedAt": "2030-03-01T09:00:01Z"}'}
