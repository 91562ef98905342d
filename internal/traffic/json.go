package traffic

import (
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// JSON parses the response's body, for a client that must act on it before there
// is a recording. The node is nil, or does not exist, if the body is not JSON.
func (e *Exchange) JSON() (body *tree.Node) {
	var batch bodies
	batch.add(e.Response.Body, &body)
	_ = batch.parse(&source.Names{}) // NewRecording reports a body that cannot be read
	return body
}
