# A set in another order, a time as a number, a signed link, and a field that moved in other reads.
log:
  entries:
    - startedDateTime: "2026-07-01T12:00:00Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL", "cpu": 1, "tags": ["a", "b"], "seen": 1782907200, "link": "https://x.test/y?sig=1"}'}}
    - startedDateTime: "2026-07-01T12:00:02Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1"}
      response: {status: 200, content: {text: '{"orderId": "o1", "quantity": 10, "size": "SMALL", "cpu": 2, "tags": ["a", "b"], "seen": 1782907200, "link": "https://x.test/y?sig=1"}'}}
    - startedDateTime: "2026-07-01T12:00:04Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders"}
      response: {status: 200, content: {text: '{"results": [{"orderId": "o1", "quantity": 10, "size": "SMALL", "cpu": 2, "tags": ["a", "b"], "seen": 1782907200, "link": "https://x.test/y?sig=1"}]}'}}
    - startedDateTime: "2026-07-01T12:00:06Z"
      request: {method: PATCH, url: "https://api.example.com/shops/s1/orders/o1", postData: {text: '{"quantity": 25}'}}
      response: {status: 202, headers: [{name: Location, value: "/shops/s1/orders/o1/operations/op-1"}], content: {text: ''}}
    - startedDateTime: "2026-07-01T12:00:08Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders"}
      response: {status: 200, content: {text: '{"results": [{"orderId": "o1", "quantity": 10, "size": "SMALL", "cpu": 3, "tags": ["b", "a"], "seen": 1782907204, "link": "https://x.test/y?sig=2"}]}'}}
    - startedDateTime: "2026-07-01T12:00:10Z"
      request: {method: GET, url: "https://api.example.com/shops/s1/orders/o1/operations/op-1"}
      response: {status: 200, content: {text: '{"status": "FAILED"}'}}
