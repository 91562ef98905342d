package probe

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"lrolint/internal/traffic"
)

// originError is the refusal to contact a URL.
type originError string

func (e originError) Error() string { return string(e) }

func isOriginError(err error) bool { return errors.As(err, new(originError)) }

// Admit returns an error if the client may not contact a URL. In the error,
// what names the URL, as in "the polling URL".
func (c *Client) Admit(what string, address *url.URL) error {
	origin := traffic.Origin(address)
	isNamed := origin == c.Origin || slices.Contains(c.Allowed, origin) || slices.Contains(c.Trusted, origin)
	switch {
	case c.isDowngrade(origin) && c.holdsSecret(address):
		return originError(what + " leads from https to http, and may hold a credential")
	case isNamed:
		return nil
	case c.isDowngrade(origin):
		return originError(fmt.Sprintf("%s leads from https to http; pass --allow-origin %s to go there without your credentials", what, origin))
	}
	return originError(fmt.Sprintf("%s leads to another origin; pass --allow-origin %s to go there without your credentials, or --trust-origin to send them too", what, origin))
}

// trusts reports whether an origin gets the caller's credentials.
func (c *Client) trusts(origin string) bool {
	return origin == c.Origin || slices.Contains(c.Trusted, origin) && !c.isDowngrade(origin)
}

func (c *Client) isDowngrade(origin string) bool {
	return strings.HasPrefix(c.Origin, "https:") && strings.HasPrefix(origin, "http:")
}

// adviceOnRefusal says why an origin may have answered 401 or 403, or returns "".
func (c *Client) adviceOnRefusal(origin string) string {
	switch {
	case c.isDowngrade(origin):
		return "; credentials are never sent from https to http"
	case !c.trusts(origin):
		return "; to send your credentials there, pass --trust-origin " + origin
	}
	return ""
}
