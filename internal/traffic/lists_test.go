package traffic_test

import (
	"fmt"
	"strings"
	"testing"

	"lrolint/internal/traffic"
)

func TestListsInEachEnvelope(t *testing.T) {
	for body, want := range map[string]string{
		`[{"id": 1}]`: "[1] whole",
		`{"results": [{"customerId": 2, "orderId": 1}], "links": [{"rel": "self"}], "totalCount": 1}`: "[1] whole",
		`{"results": [{"id": 1}], "links": [{"rel": "next"}]}`:                                        "[1] part",
		`{"orders": [{"name": "a"}], "unreachable": [], "nextPageToken": ""}`:                         "[a] whole",
		`{"value": [{"id": 1}], "nextLink": "/orders?page=2"}`:                                        "[1] part",
		`{"data": [{"id": 1}], "has_more": true}`:                                                     "[1] part",
		`{"_embedded": {"things": [{"id": 1}]}, "page": {"totalElements": 9}}`:                        "[1] part",
		`{"id": 7, "lines": [{"id": 1}]}`:                                                             "[] part",
	} {
		list := mustLoad(t, exchange("GET", "/orders", 200, body), accepted("/orders/1", "/op")).Timelines[0].Collection.Before[0]
		items := list.Items()
		var ids []string
		for _, item := range items {
			ids = append(ids, list.ItemID(item))
		}
		if got := fmt.Sprint(ids, " ", map[bool]string{true: "whole", false: "part"}[list.IsWholeList()]); got != want {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}

func TestSignsOfAFurtherPage(t *testing.T) {
	items := func(count int) string { return "[" + strings.Repeat("{},", count-1) + "{}]" }
	for name, test := range map[string]struct {
		list    entry
		isWhole bool
	}{
		"19 items":       {exchange("GET", "/orders", 200, items(19)), true},
		"20 items":       {exchange("GET", "/orders", 200, items(20)), false},
		"an equal total": {exchange("GET", "/orders", 200, items(2), "X-Total-Count", "2"), true},
		"a higher total": {exchange("GET", "/orders", 200, items(2), "X-Total-Count", "3"), false},
		"a Link header":  {exchange("GET", "/orders", 200, items(2), "Link", `</orders?page=2>; rel="next"`), false},
	} {
		if got := mustLoad(t, test.list, accepted("/orders/1", "/op")).Timelines[0].Collection.Before[0].IsWholeList(); got != test.isWhole {
			t.Errorf("%s: whole is %t, want %t", name, got, test.isWhole)
		}
	}
}

func TestTemplate(t *testing.T) {
	for request, want := range map[string]string{
		"PATCH /orders/a":                     "/orders/{id}",
		"PATCH /api/v2/groups/acme/orders/o1": "/api/v2/groups/{id}/orders/{id}",
		"PATCH /users/james":                  "/users/{id}",
		"GET /analytics/reports":              "/analytics/reports",
		"POST /groups/g1/orders":              "/groups/{id}/orders",
		"POST /orders/a:ship":                 "/orders/{id}:ship",
		"POST /orders/a/ship":                 "/orders/{id}/ship",
		"POST /orders/import":                 "/orders/import",
		"POST /orders:import":                 "/orders:import",
		"PUT /groups/g1/backup":               "/groups/{id}/backup",
		"PUT /management/tenants":             "/management/tenants",
		"DELETE /aws/instances/i-1":           "/aws/instances/{id}",
		"DELETE /inventory/5f0c1a2b":          "/inventory/{id}",
		"DELETE /ec2/2024-01-01/host/17":      "/ec2/2024-01-01/host/{id}",
		"PATCH /orders/{orderId}":             "/orders/{orderId}",
		"POST /":                              "/",
	} {
		method, path, _ := strings.Cut(request, " ")
		if got := traffic.Template(method, path); got != want {
			t.Errorf("%s: got %s, want %s", request, got, want)
		}
	}
}
