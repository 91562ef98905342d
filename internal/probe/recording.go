package probe

import (
	"fmt"
	"net/url"
	"slices"

	"lrolint/internal/lint"
	"lrolint/internal/traffic"
)

func (c *Client) record(e *traffic.Exchange) {
	const entrySize = 1 << 10 // about what a HAR entry adds to its values
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.exchanges = append(c.exchanges, e)
	c.size.Add(int64(entrySize + len(e.Request.Body) + len(e.Response.Body) + len(fmt.Sprint(e.URL, e.Request.Header, e.Response.Header))))
	c.redactor.Learn(e)
}

// learn notes a request's secrets before it is sent, since it may never be.
func (c *Client) learn(request Request) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.redactor.Learn(&traffic.Exchange{Method: request.Method, URL: request.URL, Request: traffic.Message{Header: request.Header, Body: request.Body}})
}

func (c *Client) holdsSecret(address *url.URL) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.redactor.URL(address.RequestURI()) != address.RequestURI()
}

// Exchanges returns what was recorded, in the order in which it was sent.
func (c *Client) Exchanges() []*traffic.Exchange {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.SortedStableFunc(slices.Values(c.exchanges), func(a, b *traffic.Exchange) int { return a.Sent.Compare(b.Sent) })
}

// Redact hides the secrets of the exchanges so far in a text.
func (c *Client) Redact(text string) string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.redactor.Text(text)
}

// RedactResult hides the secrets in a result's findings and failures.
func (c *Client) RedactResult(result *lint.Result) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.redactor.Result(result)
}

// ServerSaid returns a sentence with the start of a response's body, redacted,
// to append to a message. It returns "" if the body is empty.
func (c *Client) ServerSaid(e *traffic.Exchange) string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if text := c.redactor.Excerpt(e.Response.Body); text != "" {
		return fmt.Sprintf(". The server said: %.300s", text)
	}
	return ""
}
