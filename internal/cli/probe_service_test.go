package cli

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"lrolint/internal/probe"
)

const (
	orderPath = "/v1/orders/o1"
	pollPath  = orderPath + "/operations/op-1"
)

// fakeClock moves when it is told to sleep, and a little whenever it is read.
type fakeClock struct {
	mutex sync.Mutex
	now   time.Time
}

func (c *fakeClock) advance(by time.Duration) time.Time {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.now = c.now.Add(by)
	return c.now
}

func (c *fakeClock) Now() time.Time { return c.advance(time.Microsecond) }

func (c *fakeClock) Sleep(_ context.Context, pause time.Duration) { c.advance(pause) }

type object = map[string]any

// reply is the honest answer to a request, for a test to spoil.
type reply struct {
	request *http.Request
	writer  http.ResponseWriter
	poll    int // which poll this is, from 1; 0 for another request

	status int // 0 drops the connection
	header http.Header
	body   object
	raw    string // in place of body
}

func (r *reply) isStart() bool { return r.request.Method != "GET" }

// isRead reports whether the request asks for the resource.
func (r *reply) isRead() bool { return kindOf(r.request) == 'r' }

// kindOf returns W for the write, p for a poll, l for the List of orders, o for
// a list of Operations, and r for any other read.
func kindOf(request *http.Request) rune {
	switch path := request.URL.Path; {
	case request.Method != "GET":
		return 'W'
	case strings.Contains(path, "op-1"):
		return 'p'
	case path == "/v1/orders":
		return 'l'
	case strings.HasSuffix(path, "/operations"):
		return 'o'
	}
	return 'r'
}

// answer replaces the whole reply.
func (r *reply) answer(status int, header ...string) {
	r.status, r.header, r.body = status, http.Header{}, nil
	for i := 0; i < len(header); i += 2 {
		r.header.Set(header[i], header[i+1])
	}
}

type seenRequest struct {
	*http.Request
	at   time.Time
	body string
}

// service is an order service on loopback. Its one operation ends at the third poll.
type service struct {
	url        string
	convention string
	clock      probe.Clock
	fails      bool
	spoil      func(s *service, r *reply)

	mutex sync.Mutex
	seen  []seenRequest
	start *http.Request
	polls int
}

func newService(t *testing.T, convention string, spoil func(*service, *reply)) *service {
	t.Helper()
	s := &service{convention: convention, spoil: spoil, clock: &fakeClock{now: time.Date(2026, 7, 1, 12, 0, 0, 0, time.UTC)}}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *service) hasEnded() bool { return s.polls >= 3 }

func (s *service) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	body, _ := io.ReadAll(request.Body)
	s.seen = append(s.seen, seenRequest{request, s.clock.Now(), string(body)})
	r := &reply{request: request, writer: w, status: 200, header: http.Header{}}
	switch kind, order := kindOf(request), s.order(); {
	case kind == 'W':
		s.start = request
		s.accept(r)
	case kind == 'p':
		s.polls++
		r.poll, r.body = s.polls, s.operation()
	case kind == 'o':
		r.body = object{"results": []object{s.operation()}}
	case kind == 'l' && order == nil:
		r.body = object{"results": []object{}}
	case kind == 'l':
		r.body = object{"results": []object{order}}
	case request.URL.Path != orderPath:
		r.status = 405
	case order == nil:
		r.status = 404
	default:
		r.body = order
	}
	if s.spoil != nil {
		s.spoil(s, r)
	}
	r.write()
}

// order returns the resource, or nil once it is deleted.
func (s *service) order() object {
	switch {
	case !s.hasEnded() || s.fails || s.start == nil:
		return object{"id": "o1", "quantity": 10}
	case s.start.Method == "DELETE":
		return nil
	}
	return object{"id": "o1", "quantity": 25}
}

func (r *reply) write() {
	if r.status == 0 {
		panic(http.ErrAbortHandler)
	}
	maps.Copy(r.writer.Header(), r.header)
	if r.raw == "" && r.body != nil {
		text, _ := json.Marshal(r.body)
		r.raw = string(text)
		r.writer.Header().Set("Content-Type", "application/json")
	}
	r.writer.WriteHeader(r.status)
	_, _ = io.WriteString(r.writer, r.raw)
}

func (s *service) accept(r *reply) {
	if s.convention == ipa {
		r.answer(202, "Location", pollPath, "X-Request-Id", "req-77")
	} else {
		r.answer(202, "Operation-Location", "http://"+r.request.Host+"/operations/op-1?api-version=2026-07-01", "Retry-After", "2", "x-ms-request-id", "req-77")
	}
}

func (s *service) operation() object {
	const created = "2026-07-01T12:00:00Z"
	failure := object{"code": "OUT_OF_STOCK", "message": "Only 12 are left.", "retryable": false}
	if s.convention == oploc {
		body := object{"id": "op-1", "status": "Running", "createdAt": created, "lastUpdatedAt": created, "error": nil}
		if s.hasEnded() && s.fails {
			body["status"], body["error"] = "Failed", failure
		} else if s.hasEnded() {
			body["status"] = "Succeeded"
		}
		return body
	}
	body := object{"operationId": "op-1", "operationType": "UPDATE", "createdAt": created, "updatedAt": created, "expiresAt": "2999-01-01T00:00:00Z"}
	if s.start != nil && s.start.Method == "POST" {
		body["operationType"], body["customMethod"] = "CUSTOM", "ship"
	} else if s.start != nil && s.start.Method == "DELETE" {
		body["operationType"] = "DELETE"
	}
	switch {
	case !s.hasEnded():
		body["status"], body["retryAfterSeconds"] = "IN_PROGRESS", 2
	case s.fails:
		body["status"], body["error"] = "FAILED", failure
	default:
		body["status"], body["resultHref"] = "SUCCEEDED", orderPath
	}
	return body
}

// requests returns what has arrived so far.
func (s *service) requests() []seenRequest {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.seen
}

// log spells the requests by their kinds.
func (s *service) log() string {
	var letters []rune
	for _, request := range s.requests() {
		letters = append(letters, kindOf(request.Request))
	}
	return string(letters)
}

// first returns the first request of a kind.
func (s *service) first(kind rune) seenRequest { return s.requests()[strings.IndexRune(s.log(), kind)] }

// pauses returns the whole seconds before each poll, from the write or the last poll.
func (s *service) pauses() []int {
	var (
		pauses []int
		last   time.Time
	)
	requests := s.requests()
	for i, letter := range s.log() {
		if letter == 'p' {
			pauses = append(pauses, int(requests[i].at.Sub(last)/time.Second))
		}
		if letter == 'W' || letter == 'p' {
			last = requests[i].at
		}
	}
	return pauses
}
