# Another user is not shown the resource.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 200, content: {text: '{"results": [{"orderId": "o1", "quantity": 10, "size": "SMALL"}]}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: DELETE, url: "https://api.example.com/shops/s1/orders/o1", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 200, content: {text: '{"results": [{"orderId": "z", "quantity": 10, "size": "SMALL"}]}'}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1", headers: [{name: Authorization, value: "Bearer b"}]}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:08Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 200, content: {text: '{"results": [{"orderId": "o1", "quantity": 10, "size": "SMALL"}]}'}}
    - startedDateTime: "2026-07-01T12:00:10Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1", headers: [{name: Authorization, value: "Bearer a"}]}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
