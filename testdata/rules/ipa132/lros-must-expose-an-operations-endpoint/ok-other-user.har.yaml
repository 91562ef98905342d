# A server may hide an Operation from another user.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL"}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", headers: [{name: Authorization, value: "Bearer a"}], postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 200, content: {text: '{"operationId": "op-1", "status": "IN_PROGRESS"}'}}
    - startedDateTime: "2026-07-01T12:00:08Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:10Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 200, content: {text: '{"operationId": "op-1", "status": "SUCCEEDED"}'}}
    - startedDateTime: "2026-07-01T12:00:12Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:14Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:16Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 25, "size": "SMALL"}'}}
    - startedDateTime: "2026-07-01T12:00:18Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 403, content: {text: ''}}
