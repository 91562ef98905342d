# The first list is filtered, and the second is whole.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 200, content: {text: '{"operationId": "op-1", "status": "SUCCEEDED"}'}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations?status=FAILED"}
      response: {status: 200, content: {text: '{"results": []}'}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations"}
      response: {status: 200, content: {text: '{"results": []}'}} # want warning not-listed `does not list the Operation`
