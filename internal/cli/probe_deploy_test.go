package cli

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writeTemp(t *testing.T, text []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// serveTLS moves a service to https, and returns the file of the CA that signed for it.
func (s *service) serveTLS(t *testing.T, clientAuth tls.ClientAuthType) (ca string) {
	t.Helper()
	server := httptest.NewUnstartedServer(s)
	server.TLS, server.Config.ErrorLog = &tls.Config{ClientAuth: clientAuth}, log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	s.url = server.URL
	return writeTemp(t, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
}

func newClientCertificate(t *testing.T) (certificate, key []byte) {
	t.Helper()
	private, errKey := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	signed, errSign := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, private.Public(), private)
	encoded, errEncode := x509.MarshalPKCS8PrivateKey(private)
	if err := errors.Join(errKey, errSign, errEncode); err != nil {
		t.Fatal(err)
	}
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded})
}

func TestProbeTrustsAPrivateCA(t *testing.T) {
	s := newService(t, ipa, nil)
	ca := s.serveTLS(t, tls.NoClientCert)
	run := s.probe(t)
	run.want(t, exitUnchecked)
	run.wantSaid(t, "was not sent", "--cacert")
	s.probe(t, "--cacert", ca).want(t, exitClean)
}

func TestProbeShowsItsCertificateOnlyWhereItsCredentialsGo(t *testing.T) {
	certificate, key := newClientCertificate(t)
	apart, together := []string{"--cert", writeTemp(t, certificate), "--key", writeTemp(t, key)}, []string{"-E", writeTemp(t, append(key, certificate...))}
	for _, test := range []struct {
		args  []string
		flag  string
		shown int
	}{{apart, "--allow-origin", 0}, {together, "--trust-origin", 1}} {
		other := newService(t, ipa, nil)
		other.serveTLS(t, tls.RequestClientCert)
		s := newService(t, ipa, onStart(answer(202, "Location", other.url+pollPath)))
		s.fails, other.fails = true, true // so that the order is the same whichever of them is polled
		ca := s.serveTLS(t, tls.RequireAnyClientCert)
		s.probe(t, "--cacert", ca).want(t, exitUnchecked)
		s.probe(t, append(test.args, "--cacert", ca, test.flag, other.url)...).want(t, exitClean)
		wantEqual(t, "certificates with "+test.flag, len(other.requests()[0].TLS.PeerCertificates), test.shown)
	}
}

func TestProbeSendsNothingWithUnusableTLSFiles(t *testing.T) {
	certificate, key := newClientCertificate(t)
	_, otherKey := newClientCertificate(t)
	cert := writeTemp(t, certificate)
	for said, args := range map[string][]string{
		"holds no certificate":     {"--cacert", writeTemp(t, key)},
		"--key needs --cert":       {"--key", writeTemp(t, key)},
		"name its file with --key": {"--cert", cert},
		"does not match":           {"--cert", cert, "--key", writeTemp(t, otherKey)},
		"is encrypted":             {"--cert", cert, "--key", writeTemp(t, pem.EncodeToMemory(&pem.Block{Type: "ENCRYPTED PRIVATE KEY"}))},
		"no password":              {"--cert", cert + ":" + marker},
	} {
		s := newService(t, ipa, nil)
		run := s.probe(t, args...)
		run.wantSaid(t, said)
		if run.status != exitUnchecked || s.log() != "" || strings.Contains(run.stderr, marker) {
			t.Errorf("%s: exit %d after %q: %s", said, run.status, s.log(), run.stderr)
		}
	}
}

func TestProbeSendsNoCredentialFromHTTPSToHTTP(t *testing.T) {
	for _, flag := range []string{"", "--allow-origin", "--trust-origin"} {
		for _, query := range []string{"", "?api_key=hush-key"} {
			plain := newService(t, ipa, nil)
			s := newService(t, ipa, onStart(answer(202, "Location", plain.url+pollPath+query)))
			args := []string{"--cacert", s.serveTLS(t, tls.NoClientCert), "-H", "Authorization: Bearer hush-token", "--url-query", "api_key=hush-key"}
			if flag != "" {
				args = append(args, flag, plain.url)
			}
			run := s.probe(t, args...)
			wantEqual(t, flag+query+": polled", plain.log() != "", flag != "" && query == "")
			wantEqual(t, flag+query+": the finding", strings.HasSuffix(run.findings(t)[0].Rule, "with-location"), true)
			for _, request := range plain.requests() {
				wantEqual(t, flag+": credentials", request.Header.Get("Authorization")+request.URL.RawQuery, "")
			}
		}
	}
}

func TestProbePutsAQueryOnEveryRequest(t *testing.T) {
	s := newService(t, ipa, onStart(answer(202, "Location", pollPath+"?api-version=1")))
	run := s.probe(t, "--url-query", "api-version=2", "--url-query", "key@"+writeTemp(t, []byte("hush a&b\n")), "--url-query", "+tag=hush%2F1")
	run.want(t, exitClean)
	for _, request := range s.requests() {
		want := "api-version=2&key=hush+a%26b&tag=hush%2F1"
		if strings.Contains(request.URL.Path, "/operations") {
			want = strings.Replace(want, "=2", "=1", 1)
		}
		wantEqual(t, "the query of "+request.URL.Path, request.URL.RawQuery, want)
	}
	wantEqual(t, "a secret in the recording", strings.Contains(run.recording(t), marker), false)
}

func TestProbeKeepsItsSecretQueryFromAnAllowedOrigin(t *testing.T) {
	other := newService(t, ipa, nil)
	s := newService(t, ipa, onStart(answer(202, "Location", other.url+pollPath)))
	s.fails, other.fails = true, true
	s.probe(t, "--allow-origin", other.url, "--url-query", "api-version=2", "--url-query", "k=hush").want(t, exitClean)
	wantEqual(t, "the query", other.requests()[0].URL.RawQuery, "api-version=2")
}

func TestThePrintedPollingURLCanBePasted(t *testing.T) {
	s := newService(t, ipa, func(s *service, r *reply) {
		if neverEnds(s, r); r.isStart() {
			r.answer(202, "Location", pollPath+"?api-version=2026-07-01-preview&jobId=7f3a-90c1-44de&region=eu1&sig=hush&c=hush9f8e7d6c5b4a")
		}
	})
	s.probe(t, "--timeout", "5s", "--url-query", "view=full", "--url-query", "k=hushed").wantSaid(t,
		"Polling URL: "+s.url+pollPath+"?api-version=2026-07-01-preview&jobId=7f3a-90c1-44de&region=eu1&sig=REDACTED-2&c=REDACTED-3&view=full&k=REDACTED-1")
}

func TestProbeLeavesAWritesParametersOffItsReads(t *testing.T) {
	s := newService(t, ipa, nil)
	s.probe(t, "PATCH", s.url+orderPath+"?update_mask=quantity&api-version=2", "-d", `{"quantity": 25}`).want(t, exitClean)
	for kind, want := range map[rune]string{'W': "update_mask=quantity&api-version=2", 'r': "api-version=2", 'l': "api-version=2"} {
		wantEqual(t, "the query of "+string(kind), s.first(kind).URL.RawQuery, want)
	}
}
