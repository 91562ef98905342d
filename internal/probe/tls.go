package probe

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"strings"
)

// ParseCAs reads the certificates of private CAs, in PEM.
func ParseCAs(pem []byte) (*x509.CertPool, error) {
	pool := x509.NewCertPool()
	if !pool.AppendCertsFromPEM(pem) {
		return nil, errors.New("the file holds no certificate in PEM form")
	}
	return pool, nil
}

// ParseCertificate reads a client certificate and its key, in PEM. One text may hold both.
func ParseCertificate(certificate, key []byte) ([]tls.Certificate, error) {
	switch {
	case !bytes.Contains(key, []byte("PRIVATE KEY-----")):
		return nil, errors.New("there is no private key in PEM form; name its file with --key")
	case bytes.Contains(key, []byte("ENCRYPTED ")), bytes.Contains(key, []byte(",ENCRYPTED")):
		return nil, errors.New(`the private key is encrypted; decrypt it with "openssl pkey"`)
	}
	pair, err := tls.X509KeyPair(certificate, key)
	return []tls.Certificate{pair}, err
}

// withTLSAdvice adds the flag that may help to an error of a TLS handshake.
func withTLSAdvice(err error) error {
	switch {
	case errors.As(err, new(x509.UnknownAuthorityError)):
		return fmt.Errorf("%w; if a private CA signed it, name that CA's certificate with --cacert", err)
	case strings.HasSuffix(err.Error(), "tls: certificate required"): // the alert's type is not exported
		return fmt.Errorf("%w; give a client certificate with --cert and --key", err)
	}
	return err
}
