# A DELETE was still running when the update started.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL"}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: DELETE, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-2"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED", "resultHref": "/shops/s1/orders/o1"}'}}
    - startedDateTime: "2026-07-01T12:00:08Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-2"}
      response: {status: 200, content: {text: '{"status": "SUCCEEDED", "resultHref": "/shops/s1/orders/o1"}'}}
    - startedDateTime: "2026-07-01T12:00:10Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 404, content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:12Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations"}
      response: {status: 404, content: {text: ''}}
