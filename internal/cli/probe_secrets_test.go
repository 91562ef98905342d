package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"lrolint/report"
)

// Every secret in these tests holds this word, in whatever way it is escaped.
const marker = "hush"

// echoes has the server repeat all that the client has sent, wherever it can.
func echoes(s *service, r *reply) {
	last := s.seen[len(s.seen)-1]
	user, password, _ := last.BasicAuth()
	_, token, _ := strings.Cut(last.Header.Get("X-Upstream-Authorization"), " ")
	cookie, _ := last.Cookie("sid")
	echo := fmt.Sprint(last.Header, " ", last.RequestURI, " ", last.URL.Query(), " ", last.body, " ", user, " ", password, " ", token, " ", cookie.Value, " ", url.QueryEscape(password))
	r.header.Set("X-Debug", echo)
	r.header.Set("Set-Cookie", "affinity=hush-node-7; Path=/")
	switch {
	case r.isStart():
		r.header.Set("Location", orderPath+"/operations/op-1-"+token+"?sig=hush%2Fsigned")
		r.header.Set("X-Request-Id", token)
		r.raw = echo
	case r.isRead():
		r.body["note"], r.body["clientSecret"], r.body[token] = echo, "hush-from-server", "as a key"
	case r.poll > 0:
		r.body["updatedAt"], r.body["accessToken"] = echo, "hush-access"
		r.body["link"] = "https://hush-bob:hush-pw@files.test/a?code=hush-code"
	}
}

func TestProbeKeepsCredentialsToItself(t *testing.T) {
	for name, spoil := range map[string]func(*service, *reply){
		"to the end":     func(*service, *reply) {},
		"refused":        onStart(func(r *reply) { r.status = 403 }),
		"redirected":     onStart(func(r *reply) { r.status = 308 }),
		"dropped":        onStart(answer(0)),
		"poll dropped":   onPolls(2, 0, answer(0)),
		"timed out":      onPolls(2, 0, set("retryAfterSeconds", 9999)),
		"echo as status": onPolls(3, 0, func(r *reply) { r.body["status"] = r.request.Header.Get("X-Tenant") }),
		"echo cut short": onPolls(3, 0, func(r *reply) {
			token := strings.TrimPrefix(r.request.Header.Get("X-Upstream-Authorization"), "Token ")
			r.body["status"], r.body["createdAt"] = strings.Repeat("x", 34)+token, strings.Repeat("x", 94)+token
		}),
		"echo as HTTP": onPolls(1, 0, func(r *reply) {
			connection, _, _ := http.NewResponseController(r.writer).Hijack()
			fmt.Fprintf(connection, "%s\r\n\r\n", r.request.Header.Get("X-Tenant"))
			connection.Close()
			r.answer(0)
		}),
	} {
		t.Run(name, func(t *testing.T) {
			s := newService(t, ipa, func(s *service, r *reply) {
				echoes(s, r)
				spoil(s, r)
			})
			folder := t.TempDir()
			args := []string{
				"PATCH", strings.Replace(s.url, "://", "://hush-ann:hush%22p%26ss+1@", 1) + orderPath + "?key=hush%20query&hushbare#hush",
				"-H", "X-Upstream-Authorization: Token hush.token", "-H", "Cookie: theme=dark; sid=hush-sid", "-H", "X-Tenant: hush7",
				"-d", `{"quantity": 25, "db": {"password": "hush\u0021\"pw"}, "env": [{"name": "API_TOKEN", "value": "hush-env"}]}`,
			}
			for _, format := range report.FormatNames() {
				args = append(args, "--also", format+"="+filepath.Join(folder, format))
			}
			run := s.probe(t, args...)
			outputs := map[string]string{"stdout": run.stdout, "stderr": run.stderr, "the recording": run.recording(t)}
			for _, format := range report.FormatNames() {
				text, err := os.ReadFile(filepath.Join(folder, format))
				if err != nil {
					t.Fatal(err)
				}
				outputs[format] = string(text)
			}
			basic := strings.TrimPrefix(s.requests()[0].Header.Get("Authorization"), "Basic ")
			for where, text := range outputs {
				for line := range strings.Lines(text) {
					if strings.Contains(line, marker) || strings.Contains(line, basic) {
						t.Errorf("%s has a secret: %s", where, line)
					}
				}
			}
			wantEqual(t, "the server got the real password", strings.Contains(s.first('W').body, marker), true)
		})
	}
}

func TestProbeHidesAValueThatProvesSecretLater(t *testing.T) {
	s := newService(t, ipa, func(s *service, r *reply) {
		if r.isRead() && s.start == nil {
			r.body["note"] = "use hush-late"
		} else if r.poll == 3 {
			r.body["accessToken"] = "hush-late"
		}
	})
	wantEqual(t, "times that it was hidden", strings.Count(s.probe(t).recording(t), "REDACTED-1"), 2)
}

func TestProbeHidesTheSecretsOfARequestThatItNeverSends(t *testing.T) {
	s := newService(t, ipa, func(_ *service, r *reply) {
		r.answer(429, "Retry-After", "9999")
		r.body = object{"note": "hush-old"}
	})
	run := s.probe(t, "PATCH", s.url+orderPath, "-d", `{"password": "hush-old"}`)
	run.wantSaid(t, "was not sent")
	wantEqual(t, "the secret shows", strings.Contains(run.recording(t), marker), false)
}

func TestAQueryThatNamesAFieldHidesNoFinding(t *testing.T) {
	for query, test := range map[string]struct {
		spoil func(*service, *reply)
		said  string
	}{
		"?fields=operationStatus": {statusInResource, `with "operationStatus" in it`},
		"?updateMask=quantity":    {changesAtOnce, `the requested "quantity"`},
		"?unknown=quantity":       {changesAtOnce, `the requested "quantity"`},
	} {
		s := newService(t, ipa, test.spoil)
		live := s.probe(t, "PATCH", s.url+orderPath+query, "-d", `{"quantity": 25}`)
		for _, run := range []probeRun{live, runOn(t.Context(), s.clock, "traffic", live.har, "-f", "json")} {
			if found := run.findings(t); len(found) != 1 || !strings.Contains(found[0].Message, test.said) {
				t.Errorf("%s: got %v, want a finding that says %s", query, found, test.said)
			}
		}
	}
}

func TestRedactionKeepsTheVerdicts(t *testing.T) {
	t.Run("values that are also the convention's", func(t *testing.T) {
		s := newService(t, ipa, onPolls(1, 1, set("retryAfterSeconds", 1000)))
		live := s.probe(t, "PATCH", s.url+orderPath+"?api-version=2026-07-01&until=SUCCEEDED&view=status&in=operations&cap=1000&n=2&force=true",
			"-H", "X-Version: v1", "-H", "X-Kind: orders", "-H", "X-Mode: UPDATE", "-H", "X-Id: op-1", "-H", "X-Scope: operation", "--timeout", "1h",
			"-d", `{"credentials": {"state": "IN_PROGRESS"}}`,
		)
		live.want(t, exitClean)
		runOn(t.Context(), s.clock, "traffic", live.har, "-f", "json").want(t, exitClean)
	})
	for status, shown := range map[int]string{exitClean: "hush-old", exitFindings: "hush-new"} {
		t.Run("a secret that a read shows as "+shown, func(t *testing.T) {
			s := newService(t, ipa, func(s *service, r *reply) {
				if r.isRead() && s.start == nil {
					r.body["password"] = "hush-old"
				} else if r.isRead() {
					r.body["password"] = shown
				}
			})
			wantEqual(t, "exit status", s.probe(t, "PATCH", s.url+orderPath, "-d", `{"password": "hush-new"}`).status, status)
		})
	}
}

func TestRecordingIsForItsOwnerOnly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "old.har")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Chmod(path, 0o666)); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{path, filepath.Join(folder, "new.har")} {
		newService(t, ipa, nil).probe(t, "--har", path).want(t, exitClean)
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		wantEqual(t, "mode", info.Mode(), fs.FileMode(0o600))
	}
	left, _ := os.ReadDir(folder)
	wantEqual(t, "files in the folder", len(left), 2)
}
