package cli

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lrolint/internal/files"
	"lrolint/internal/probe"
	"lrolint/internal/source"
)

// liveFlags are the flags of the commands that send requests.
type liveFlags struct {
	reporting                        reporting
	headers, query, allowed, trusted []string
	cacert, cert, key                string
	timeout                          time.Duration
	har                              string

	read []*source.Names // the files that flags named
}

func (flags *liveFlags) addFlags(command *cobra.Command) {
	flags.reporting.addFlags(command)
	set := command.Flags()
	set.StringArrayVarP(&flags.headers, "header", "H", nil, "a `header` as \"Name: value\", or @file with one on each line; repeatable")
	set.StringArrayVar(&flags.query, "url-query", nil, "a query `parameter` for every request, as name=value or name@file; repeatable")
	set.StringVar(&flags.cacert, "cacert", "", "trust the CAs in this PEM `file` instead of the system's")
	set.StringVarP(&flags.cert, "cert", "E", "", "a client certificate, as a PEM `file`")
	set.StringVar(&flags.key, "key", "", "the client certificate's private key, if it is in another PEM `file`")
	set.DurationVar(&flags.timeout, "timeout", 10*time.Minute, "give up after this long, such as 90s or 1h")
	set.StringVar(&flags.har, "har", "", "save the recording in this `file`, without credentials")
	set.StringArrayVar(&flags.allowed, "allow-origin", nil, "also follow URLs to this `origin`, without credentials; repeatable")
	set.StringArrayVar(&flags.trusted, "trust-origin", nil, "also follow URLs to this `origin`, with credentials; repeatable")
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		// The library's message would repeat all of curl's -uann:password.
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() != "" {
			return fmt.Errorf("unknown flag: -%s; only some of curl's flags are known here", unknown.GetSpecifiedName())
		}
		return suggestFlag(command, err)
	})
}

// clientOptions returns what the flags say about a client. The caller adds the
// origin, the convention and the clock.
func (a *app) clientOptions(flags *liveFlags) (probe.Options, error) {
	if flags.timeout <= 0 {
		return probe.Options{}, errors.New("--timeout must be more than zero, such as 90s")
	}
	allowed, errAllowed := parseOrigins("--allow-origin", flags.allowed)
	trusted, errTrusted := parseOrigins("--trust-origin", flags.trusted)
	cas, errCAs := a.readCAs(flags)
	certificates, errCertificate := a.readCertificate(flags)
	return probe.Options{Allowed: allowed, Trusted: trusted, CAs: cas, Certificates: certificates, Dial: a.dial}, errors.Join(errAllowed, errTrusted, errCAs, errCertificate)
}

func (a *app) readCAs(flags *liveFlags) (*x509.CertPool, error) {
	if flags.cacert == "" {
		return nil, nil
	}
	file, err := a.openArgument(flags, flags.cacert)
	if err != nil {
		return nil, fmt.Errorf("--cacert: %w", err)
	}
	cas, err := probe.ParseCAs(file.Text)
	if err != nil {
		return nil, fmt.Errorf("--cacert: %w", source.Blame(file.Names, err))
	}
	return cas, nil
}

func (a *app) readCertificate(flags *liveFlags) ([]tls.Certificate, error) {
	switch {
	case flags.cert == "" && flags.key != "":
		return nil, errors.New("--key needs --cert")
	case flags.cert == "":
		return nil, nil
	case strings.Contains(strings.TrimPrefix(flags.cert, filepath.VolumeName(flags.cert)), ":"):
		// In curl's notation a password follows the colon, so the value is not repeated.
		return nil, errors.New(`--cert takes a PEM file and no password; decrypt the key with "openssl pkey"`)
	}
	certificate, errCertificate := a.openArgument(flags, flags.cert)
	key, errKey := a.openArgument(flags, cmp.Or(flags.key, flags.cert))
	if err := cmp.Or(errCertificate, errKey); err != nil {
		return nil, fmt.Errorf("--cert and --key take PEM files: %w", err)
	}
	certificates, err := probe.ParseCertificate(certificate.Text, key.Text)
	if err != nil {
		return nil, fmt.Errorf("--cert: %w", err)
	}
	return certificates, nil
}

// queryParameters returns the values of --url-query as name=value, percent-encoded.
// As in curl, a value is [name]=content, [name]@file, or +text that is encoded already.
func (a *app) queryParameters(flags *liveFlags) ([]string, error) {
	var parameters []string
	for i, value := range flags.query {
		if encoded, ok := strings.CutPrefix(value, "+"); ok {
			parameters = append(parameters, strings.Split(encoded, "&")...)
			continue
		}
		name, content, hasContent := strings.Cut(value, "=")
		if !hasContent {
			name, content = "", value
		}
		if before, path, isFile := strings.Cut(value, "@"); isFile && !hasContent {
			file, err := a.openArgument(flags, path)
			if err != nil {
				return nil, fmt.Errorf("--url-query: %w", err)
			}
			// Unlike curl, drop the line break that an editor puts after a key.
			name, content = before, strings.TrimRight(string(file.Text), "\r\n")
		}
		if strings.ContainsAny(name, "&#") {
			return nil, fmt.Errorf("the name in value %d of --url-query must be percent-encoded", i+1)
		}
		parameters = append(parameters, strings.TrimPrefix(name+"="+url.QueryEscape(content), "="))
	}
	return parameters, nil
}

// expandFiles replaces each @file among a flag's values by what its lines give.
func (a *app) expandFiles(flags *liveFlags, values []string, use func(lines []string) []string) ([]string, error) {
	var expanded []string
	for _, value := range values {
		path, isFile := strings.CutPrefix(value, "@")
		if !isFile {
			expanded = append(expanded, value)
			continue
		}
		file, err := a.openArgument(flags, path)
		if err != nil {
			return nil, err
		}
		expanded = append(expanded, use(strings.FieldsFunc(string(file.Text), func(r rune) bool { return r == '\r' || r == '\n' }))...)
	}
	return expanded, nil
}

// openArgument reads a file that a flag names, or standard input for "-".
func (a *app) openArgument(flags *liveFlags, path string) (*source.File, error) {
	if path != "-" {
		flags.read = append(flags.read, a.workspace.Names(path))
		return a.workspace.Open(a.workspace.Names(path))
	}
	text, err := files.ReadAll(a.Stdin, 0)
	if err != nil {
		return nil, err
	}
	return source.New(a.workspace.Names("<stdin>"), text)
}
