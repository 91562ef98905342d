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

func (r *reply) isRead() bool { return !r.isStart() && r.poll == 0 }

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
	switch {
	case r.isStart():
		s.start = request
		s.accept(r)
	case strings.Contains(request.URL.Path, "op-1"):
		s.polls++
		r.poll, r.body = s.polls, s.operation()
	case request.URL.Path != orderPath:
		r.status = 405
	case s.hasEnded() && !s.fails && s.start.Method == "DELETE":
		r.status = 404
	case s.hasEnded() && !s.fails:
		r.body = object{"id": "o1", "quantity": 25}
	default:
		r.body = object{"id": "o1", "quantity": 10}
	}
	if s.spoil != nil {
		s.spoil(s, r)
	}
	r.write()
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

// log spells the requests as r (a read), W (the write) and p (a poll).
func (s *service) log() string {
	var letters []byte
	for _, request := range s.requests() {
		letter := byte('r')
		if request.Method != "GET" {
			letter = 'W'
		} else if strings.Contains(request.URL.Path, "op-1") {
			letter = 'p'
		}
		letters = append(letters, letter)
	}
	return string(letters)
}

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
		if letter != 'r' {
			last = requests[i].at
		}
	}
	return pauses
}
