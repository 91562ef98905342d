# A redirect is no 2xx either.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 200, content: {text: '{"operationId": "op-1", "status": "IN_PROGRESS"}'}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 303, headers: [{name: Location, value: "/shops/s1/orders/o1"}], content: {text: '{"operationId": "op-1", "status": "SUCCEEDED"}'}} # want error-status `returned the Operation with status 303`
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 25, "size": "SMALL"}'}}
