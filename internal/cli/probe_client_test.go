package cli

import (
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestProbeReadsAroundThePolls(t *testing.T) {
	s := newService(t, ipa, nil)
	run := s.probe(t)
	run.want(t, exitClean)
	run.wantSaid(t, "PATCH "+orderPath+" ended as SUCCEEDED after 4s")
	wantEqual(t, "requests", s.log(), "rlWrlprlprlprlprlro")
}

func TestProbeGoesOnWithoutItsOptionalReads(t *testing.T) {
	other := newService(t, ipa, nil)
	s := newService(t, ipa, func(_ *service, r *reply) {
		if kindOf(r.request) == 'l' {
			r.answer(302, "Location", other.url)
		} else if r.poll >= 3 {
			r.body["resultHref"] = other.url + orderPath
		}
	})
	run := s.probe(t)
	run.want(t, exitClean)
	run.wantSaid(t, "the result of PATCH "+orderPath+" was not read", "--allow-origin "+other.url)
	wantEqual(t, "requests", s.log()+"|"+other.log(), "rlWrprprprpro|")
}

func TestProbeFollowsARenewedPollingURL(t *testing.T) {
	renews := func(origin string) func(*service, *reply) {
		return onPolls(1, 2, func(r *reply) {
			r.header.Set("Operation-Location", cmp.Or(origin, "http://"+r.request.Host)+"/operations/op-1?turn="+strconv.Itoa(r.poll))
		})
	}
	s := newService(t, oploc, renews(""))
	s.probe(t).want(t, exitClean)
	var queries []string
	for _, request := range s.requests() {
		if kindOf(request.Request) == 'p' {
			queries = append(queries, request.URL.RawQuery)
		}
	}
	wantEqual(t, "the polls", queries, []string{"api-version=2026-07-01", "turn=1", "turn=2", "turn=2"})

	other := newService(t, oploc, nil)
	run := newService(t, oploc, renews(other.url)).probe(t)
	run.want(t, exitUnchecked)
	run.wantSaid(t, "--allow-origin "+other.url)
	wantEqual(t, "requests elsewhere", other.log(), "")
}

func TestProbeWaitsAsAsked(t *testing.T) {
	for name, test := range map[string]struct {
		convention string
		spoil      func(*service, *reply)
		pauses     []int
	}{
		"the body's hint":        {ipa, onPolls(2, 2, set("retryAfterSeconds", 45)), []int{0, 2, 45, 1}},
		"the longer of two":      {ipa, onPolls(1, 1, func(r *reply) { r.header.Set("Retry-After", "9") }), []int{0, 9, 2, 1}},
		"never in a tight loop":  {ipa, onPolls(1, 2, set("retryAfterSeconds", 0)), []int{0, 1, 1, 1}},
		"a negative hint":        {ipa, onPolls(1, 2, set("retryAfterSeconds", -5)), []int{0, 1, 2, 1}},
		"the 202's hint lasts":   {oploc, nil, []int{2, 2, 2, 1}},
		"a 429's hint does not":  {oploc, onPolls(1, 1, answer(429, "Retry-After", "20")), []int{2, 20, 2, 1}},
		"a date":                 {ipa, onPolls(1, 1, answer(503, "Retry-After", "Wed, 01 Jul 2026 12:01:01 GMT", "Date", "Wed, 01 Jul 2026 12:00:00 GMT")), []int{0, 60, 2, 1}},
		"a date on a fast clock": {ipa, onPolls(1, 1, answer(503, "Retry-After", "Wed, 01 Jul 2026 13:00:45 GMT", "Date", "Wed, 01 Jul 2026 13:00:00 GMT")), []int{0, 45, 2, 1}},
		"backoff when not told":  {ipa, onPolls(1, 7, answer(503)), []int{0, 1, 2, 4, 8, 16, 30, 30, 1}},
		"two dropped polls":      {ipa, onPolls(1, 2, answer(0)), []int{0, 1, 2, 1}},
		"no long wait after end": {oploc, onPolls(3, 0, func(r *reply) { r.header.Set("Retry-After", "300") }), []int{2, 2, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newService(t, test.convention, test.spoil)
			s.probe(t).want(t, exitClean)
			wantEqual(t, "pauses", s.pauses(), test.pauses)
		})
	}
}

func TestProbeSendsOnce(t *testing.T) {
	for name, test := range map[string]struct {
		spoil  func(*reply)
		status int
		said   string
	}{
		"200":     {answer(200), exitClean, "200 OK, so there is no operation to follow"},
		"201":     {answer(201, "Location", orderPath), exitClean, "201 Created"},
		"400":     {func(r *reply) { r.answer(400); r.raw = "quantity is too high" }, exitUnchecked, "refused with 400 Bad Request, so no operation started. The server said: quantity is too high"},
		"429":     {answer(429, "Retry-After", "1"), exitUnchecked, "refused with 429"},
		"503":     {answer(503, "Retry-After", "1"), exitUnchecked, "was not sent again"},
		"307":     {answer(307, "Location", "/v2/orders/o1"), exitUnchecked, "redirected (307) to /v2/orders/o1"},
		"303":     {answer(303, "Location", pollPath), exitUnchecked, "sent only once"},
		"dropped": {answer(0), exitUnchecked, "may have carried it out"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newService(t, ipa, onStart(test.spoil))
			// Go's transport takes this header as leave to repeat a request.
			run := s.probe(t, "DELETE", s.url+orderPath, "-H", "Idempotency-Key: k-1", "--fail-on", "never")
			run.want(t, test.status)
			run.wantSaid(t, test.said)
			wantEqual(t, "requests", s.log(), "rlW")
		})
	}
}

func TestProbeSendsNothingToAServerThatDoesNotAnswer(t *testing.T) {
	s := newService(t, ipa, func(_ *service, r *reply) { r.answer(0) })
	run := s.probe(t)
	run.want(t, exitUnchecked)
	run.wantSaid(t, "was not sent: a GET of the resource got no answer")
	wantEqual(t, "requests", s.log(), "r")
}

func TestProbeOfARead(t *testing.T) {
	s := newService(t, ipa, func(_ *service, r *reply) { r.answer(202, "Location", pollPath) })
	s.probe(t, "get", s.url+orderPath).want(t, exitFindings, "get-method-must-not-be-lro")
	wantEqual(t, "requests", s.log(), "r")
}

func TestProbeRepeatsABusyFirstRead(t *testing.T) {
	s := newService(t, ipa, func(s *service, r *reply) {
		if len(s.seen) == 1 {
			r.answer(429, "Retry-After", "5")
		}
		changesAtOnce(s, r)
	})
	s.probe(t).want(t, exitFindings, "last-successful-state")
	wantEqual(t, "seconds between the first reads", int(s.requests()[1].at.Sub(s.requests()[0].at).Seconds()), 5)
}

func neverEnds(s *service, r *reply) {
	if s.polls = 0; r.poll > 0 {
		r.body["createdAt"] = nil
	}
}

func TestProbeReportsWhatItHasWhenItStops(t *testing.T) {
	for name, test := range map[string]struct {
		spoil func(*reply)
		said  string
	}{
		"timeout":     {func(*reply) {}, "beyond the --timeout of 1m30s"},
		"a vast hint": {set("retryAfterSeconds", 1e300), "beyond the --timeout"},
		"always busy": {answer(429), "beyond the --timeout"},
		"401":         {answer(401), "a poll was answered 401 Unauthorized"},
		"500":         {answer(500), "a poll was answered 500"},
		"dropped":     {answer(0), "a poll failed"},
		"loop":        {answer(302, "Location", pollPath), "a poll was answered 302"},
		"too large":   {func(r *reply) { r.raw = strings.Repeat(" ", 8<<20+1) }, "larger than the limit of 8 MiB"},
		"unpacks to too much": {func(r *reply) {
			var packed strings.Builder
			packer := gzip.NewWriter(&packed)
			_, _ = packer.Write(make([]byte, 8<<20+1))
			_ = packer.Close()
			r.header.Set("Content-Encoding", "gzip")
			r.raw = packed.String()
		}, "larger than the limit of 8 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newService(t, ipa, func(s *service, r *reply) {
				if neverEnds(s, r); r.poll > 0 && len(s.seen) > len("rlWrlp") {
					test.spoil(r)
				}
			})
			run := s.probe(t, "--timeout", "90s")
			run.want(t, exitUnchecked, "core-metadata")
			run.wantSaid(t, test.said, "IN_PROGRESS", "Polling URL: "+s.url+pollPath, "x-request-id: req-77")
			wantEqual(t, "failures", strings.Count(run.stderr, "cannot check"), 1)
			wantEqual(t, "findings in the recording", runOn(t.Context(), s.clock, "traffic", run.har, "-f", "json").findings(t), run.findings(t))
		})
	}
}

func TestProbeDoesNotPassAnOperationThatItCouldNotFollow(t *testing.T) {
	config := filepath.Join(t.TempDir(), "lrolint.yaml")
	if err := os.WriteFile(config, []byte("rules:\n  IPA-132-lro-initiation-must-return-202-accepted-with-location: off\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	run := newService(t, ipa, onStart(drop("Location"))).probe(t, "--config", config)
	run.want(t, exitUnchecked)
	run.wantSaid(t, "cannot check: PATCH "+orderPath+" was accepted, but has no URL in Location")
}

func TestProbeIsInterruptedInMidPoll(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	s := newService(t, oploc, onPolls(2, 2, func(r *reply) {
		interrupt()
		<-r.request.Context().Done()
	}))
	run := s.probeUntil(ctx, t)
	run.want(t, exitUnchecked)
	run.wantSaid(t, "interrupted", s.url+"/operations/op-1?api-version=2026-07-01", "x-ms-request-id: req-77")
	wantEqual(t, "the recording is whole", json.Valid([]byte(run.recording(t))), true)
}

func TestProbeTimesOutOnAServerThatHangs(t *testing.T) {
	s := newService(t, ipa, func(_ *service, r *reply) { <-r.request.Context().Done() })
	run := s.probe(t, "--timeout", "10ms")
	run.want(t, exitUnchecked)
	run.wantSaid(t, "was not sent: the --timeout of 10ms has passed")
}

func TestProbeFollowsThePollingURLAsItIs(t *testing.T) {
	const query = "z=%2f+1&a&z=2"
	s := newService(t, ipa, func(_ *service, r *reply) {
		if r.isStart() {
			r.answer(202, "Location", "o1/operations/op-1?"+query+"#top")
		} else if r.poll == 1 {
			r.answer(307, "Location", "/moved/op-1")
		}
	})
	run := s.probe(t)
	run.want(t, exitClean)
	wantEqual(t, "the first poll", s.first('p').RequestURI, pollPath+"?"+query)
	wantEqual(t, "the next request", s.requests()[strings.Index(s.log(), "p")+1].RequestURI, "/moved/op-1")
}

func TestProbeStaysAtItsOrigin(t *testing.T) {
	for name, lead := range map[string]func(r *reply, elsewhere string){
		"the polling URL": func(r *reply, elsewhere string) {
			if r.isStart() {
				r.header.Set("Location", elsewhere+pollPath)
			}
		},
		"a poll's redirect": func(r *reply, elsewhere string) {
			if r.poll > 0 {
				r.answer(302, "Location", elsewhere+pollPath)
			}
		},
		"a read's redirect": func(r *reply, elsewhere string) {
			if r.isRead() {
				r.answer(302, "Location", elsewhere+orderPath)
			}
		},
	} {
		for flag, credential := range map[string]string{"": "", "--allow-origin": "", "--trust-origin": "Bearer t0ps3cret"} {
			t.Run(name+" "+flag, func(t *testing.T) {
				other := newService(t, ipa, nil)
				s := newService(t, ipa, func(_ *service, r *reply) { lead(r, other.url) })
				s.fails, other.fails = true, true // so that the order is the same whichever of them is polled
				args := []string{"-H", "Authorization: Bearer t0ps3cret", "-H", "X-Api-Key: Bearer t0ps3cret", "-H", "Accept: application/json"}
				if flag == "" {
					run := s.probe(t, args...)
					run.want(t, exitUnchecked)
					run.wantSaid(t, "--allow-origin "+other.url)
					wantEqual(t, "requests elsewhere", other.log(), "")
					return
				}
				s.probe(t, append(args, flag, other.url+"/")...).want(t, exitClean)
				header := other.requests()[0].Header
				wantEqual(t, "headers elsewhere", []string{header.Get("Authorization"), header.Get("X-Api-Key"), header.Get("Accept")},
					[]string{credential, credential, "application/json"})
			})
		}
	}
}

func TestProbeSaysWhenAnAllowedOriginWantsCredentials(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(401) }))
	defer other.Close()
	s := newService(t, ipa, onStart(answer(202, "Location", other.URL+pollPath)))
	s.probe(t, "--allow-origin", other.URL).wantSaid(t, "pass --trust-origin "+other.URL)
}

func TestProbeTakesCurlsNotation(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"body": "\ufeff{\r\n \"quantity\": 25\r\n}\r\n", "headers": "X-One: 1\r\n\r\nX-One: 2\r\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := newService(t, ipa, nil)
	s.probe(t, "patch", strings.Replace(s.url, "://", "://ann:p%40ss@", 1)+orderPath+"?v=1",
		"-d", "@"+filepath.Join(folder, "body"), "-H", "@"+filepath.Join(folder, "headers"),
		"-H", "Accept:", "-H", "User-Agent:", "-H", "X-Empty;", "-H", "Host: orders.test", "-H", "Accept-Encoding: br",
		"-H", `If-Match: "v7"`, "-H", "X-HTTP-Method-Override: PUT",
	).want(t, exitClean)

	read, write, poll := s.first('r'), s.first('W'), s.first('p')
	wantEqual(t, "the request", []string{write.Method, write.Host, write.RequestURI, write.body}, []string{"PATCH", "orders.test", orderPath + "?v=1", `{ "quantity": 25}`})
	wantEqual(t, "the read", read.RequestURI, write.RequestURI)
	header := http.Header{"Accept-Encoding": {"gzip"}, "Authorization": {"Basic YW5uOnBAc3M="}, "Connection": {"close"}, "X-Empty": {""}, "X-One": {"1", "2"}}
	wantEqual(t, "a poll's headers", poll.Header, header)
	header["Content-Length"], header["Content-Type"] = []string{"17"}, []string{"application/json"}
	header["If-Match"], header["X-Http-Method-Override"] = []string{`"v7"`}, []string{"PUT"}
	wantEqual(t, "the request's headers", write.Header, header)

	s = newService(t, ipa, nil)
	s.probe(t, "PATCH", s.url+orderPath, "-d", "a=1", "-d", "b=2", "-H", "content-type: application/x-www-form-urlencoded")
	write = s.first('W')
	wantEqual(t, "a form", append(write.Header["Content-Type"], write.body), []string{"application/x-www-form-urlencoded", "a=1&b=2"})
}

func TestProbeSendsNothingWhenItsResultsWouldBeLost(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "order.json")
	if err := os.WriteFile(file, []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	for said, args := range map[string][]string{
		"not a regular file":            {"--har", folder},
		"not a directory":               {"--har", filepath.Join(file, "probe.har")},
		"recording is not written over": {"-d", "@" + file, "--har", file},
		"no report is written over":     {"--har", file, "-o", file},
		"cannot write the report":       {"--also", "sarif=" + folder},
		"no such file":                  {"--config", filepath.Join(folder, "missing.yaml")},
	} {
		s := newService(t, ipa, nil)
		run := s.probe(t, args...)
		run.wantSaid(t, said)
		wantEqual(t, said+": exit status", run.status, exitUnchecked)
		wantEqual(t, said+": requests", s.log(), "")
	}
}
