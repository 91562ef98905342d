package redact

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lrolint/internal/traffic"
)

// afterRequest returns a Redactor that has seen a write with these headers.
func afterRequest(headers ...string) *Redactor {
	e := &traffic.Exchange{Method: "PUT", URL: &url.URL{Path: "/shop/orders/1"}, Request: traffic.Message{Header: http.Header{}}}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		e.Request.Header.Add(name, value)
	}
	r := New()
	r.Learn(e)
	return r
}

func TestRedactsURLs(t *testing.T) {
	for address, want := range map[string]string{
		"https://ann:p%40ss@api.test:8/a?sig=1&code=1&n=2#token": "https://REDACTED-1:REDACTED-2@api.test:8/a?sig=REDACTED-3&code=REDACTED-3&n=2",
		"//ann:p@ss@api.test":    "//REDACTED-1:REDACTED-2@api.test",
		"../a%2Fb?q=a+b&r=a%20b": "../a%2Fb?q=REDACTED-1&r=REDACTED-1",
		"/a?dG9rZW4=&bare&&":     "/a?REDACTED-1&REDACTED-2&&",
		"/a;jsessionid=F00D":     "/a;jsessionid=REDACTED-1",
		"http://[::1/%zz?x=%zz":  "http://[::1/%zz?x=REDACTED-1",
	} {
		if got := New().URL(address); got != want {
			t.Errorf("%s: got %s, want %s", address, got, want)
		}
	}
}

func TestRedactsBodies(t *testing.T) {
	for body, want := range map[string]string{
		"{ \"z\" : 1.0,\n\"Client_Secret\":\"a\" }":                         "{ \"z\" : 1.0,\n\"Client_Secret\":\"REDACTED-1\" }",
		`{"pin": 1234, "hasPassword": true, "token": null}`:                 `{"pin": "REDACTED-1", "hasPassword": true, "token": null}`,
		`{"credentials": {"user": "a", "more": ["b", "a"]}}`:                `{"credentials": {"user": "REDACTED-1", "more": ["REDACTED-2", "REDACTED-1"]}}`,
		`[{"value": "a", "op": "replace", "path": "/db/password"}]`:         `[{"value": "REDACTED-1", "op": "replace", "path": "/db/password"}]`,
		`{"name": "colour", "value": "red", "code": "E1"}`:                  `{"name": "colour", "value": "red", "code": "E1"}`,
		`{"db": "Server=x;Password=abc;", "to": "pg://u:p@h/d?s=a8Zk2Lq9"}`: `{"db": "Server=x;Password=REDACTED-1;", "to": "pg://REDACTED-2:REDACTED-3@h/d?s=REDACTED-4"}`,
		`{"sent": "{\"token\": \"a c\"}"}`:                                  `{"sent": "{\"token\": \"REDACTED-1\"}"}`,
		`{"password": "cut of`:                                              "REDACTED: 20 bytes that are not JSON",
		" \n":                                                               " \n",
	} {
		if got := New().Body([]byte(body)); got != want {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}

// A server that refuses a malformed body tends to quote it.
func TestRedactsTextThatIsNotJSON(t *testing.T) {
	for text, want := range map[string]string{
		`{'user': 'ann', 'password': 'a b c'}`:       `{'user': 'ann', 'password': 'REDACTED-1'}`,
		`{"password": "a \" b",}`:                    `{"password": "REDACTED-1",}`,
		`{user:ann,password:a b,pin: 1234 }`:         `{user:ann,password:REDACTED-1,pin: REDACTED-2 }`,
		`{"password": "cut of`:                       `{"password": "REDACTED-1`,
		"db:\n  password: a b\n  port: 1":            "db:\n  password: REDACTED-1\n  port: 1",
		`<a token="a b"><secret>c d</secret> e</a>`:  `<a token="REDACTED-1"><secret>REDACTED-2</secret> e</a>`,
		"name=\"password\"\r\n\r\na b\r\n--boundary": "name=\"password\"\r\n\r\nREDACTED-1\r\n--boundary",
		"state=token=abc;token=;n=1":                 "state=token=REDACTED-1;token=;n=1",
		"invalid token: expired":                     "invalid token: expired",
		"/keys:rotate":                               "/keys:rotate",
	} {
		if got := New().Text(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestFindsEchoes(t *testing.T) {
	r := afterRequest("A: acme", "B: abcdefgh", "C: efghijklm", "D: shop", "E: 12")
	for text, want := range map[string]string{
		"acme, x%20acme, macme, acmes": "REDACTED-1, x%20REDACTED-1, macme, acmes",
		"xabcdefghx":                   "xREDACTED-2x",
		"abcdefghijklm":                "REDACTED-2REDACTED-3",
		"YWJjZGVmZ2g=":                 "REDACTED-2=",
		"/shop/orders/12":              "/shop/orders/12",
	} {
		if got := r.Text(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAFieldNameStaysUnlessItIsACredential(t *testing.T) {
	r := afterRequest("X-Select: quantity", "Authorization: Bearer sesame")
	const body, want = `{"quantity": 1, "sesame": "the quantity"}`, `{"quantity": 1, "REDACTED-2": "the quantity"}`
	if got := r.Body([]byte(body)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyOptionsAndOperationIDsShowInAQuery(t *testing.T) {
	for _, shown := range []string{"api-version=2026-07-01-preview", "fields=operationStatus,line2", "update_mask=a.b%2Cc", "%24top=5", "v=v1beta1", "force=true", "jobId=7f3a9c1e"} {
		if got := New().URL("/a?" + shown); got != "/a?"+shown {
			t.Errorf("%s became %s", shown, got)
		}
	}
	for _, hidden := range []string{"s=sesame", "t=493817", "access_id=a1", "page=9fK2xQ7mZp4L", "type=xKqWzPvRmTbN", "v=3f2b8c1e-77aa-4c0d", "pin=123"} {
		if got := New().URL("/a?" + hidden); !strings.HasSuffix(got, "=REDACTED-1") {
			t.Errorf("%s became %s", hidden, got)
		}
	}
}

func TestEchoesAreHiddenAsNumbersKeysAndLongSegments(t *testing.T) {
	const tenant = "3f2b8c1e-77aa-4c0d"
	r := New("progress")
	r.Learn(&traffic.Exchange{Method: "PUT", URL: &url.URL{Path: "/" + tenant + "/PROJ"}, Request: traffic.Message{
		Header: http.Header{"X-Pin": {"493817"}, "X-Region": {"westus"}, "X-Tenant": {tenant}},
		Body:   []byte(`{"apiKey": "sesame", "key": "PROJ"}`),
	}})
	const (
		body = `{"n": 493817, "progress": 493817, "sesame": "westus", "at": "/` + tenant + `/PROJ"}`
		want = `{"n": "REDACTED-1", "progress": 493817, "REDACTED-4": "REDACTED-2", "at": "/REDACTED-3/PROJ"}`
	)
	if got := r.Body([]byte(body)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoEchoOfAnyTokenIsLeft(t *testing.T) {
	tokens, noise := rapid.StringMatching(`[!-~é]{0,6}XQ7[!-~é]{5,12}`), rapid.StringMatching(`[ -~]{0,8}`)
	for seed := range 300 {
		token, around := tokens.Example(seed), noise.Example(seed)
		nested, _ := json.Marshal(token)
		body, _ := json.Marshal(map[string][]string{token: {around + token + around, url.QueryEscape(token), url.PathEscape(token), string(nested)}})
		got := afterRequest("Authorization: Bearer " + token).Body(body)
		if strings.Contains(got, "XQ7") || !json.Valid([]byte(got)) {
			t.Errorf("the token %s: %s", token, got)
		}
	}
}

// BenchmarkRedact shows that the time for each byte does not grow with the number of secrets.
func BenchmarkRedact(b *testing.B) {
	for _, count := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			items := make([]map[string]string, count)
			for i := range items {
				items[i] = map[string]string{"token": fmt.Sprint("tok-", i), "link": fmt.Sprint("/a?sig=tok-", i)}
			}
			body, _ := json.Marshal(items)
			b.SetBytes(int64(len(body)))
			for b.Loop() {
				New().Body(body)
			}
		})
	}
}
