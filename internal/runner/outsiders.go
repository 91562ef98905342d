package runner

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/redact"
	"lrolint/internal/sample"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// outsider is a caller who has no right to the run's resources.
type outsider struct {
	probe.Caller
	kind traffic.Caller
}

// CheckStranger returns an error if the stranger has no credential of their own.
func (o Options) CheckStranger() error {
	isOwners := len(o.Stranger) > 0
	for name, values := range o.Stranger {
		if values == nil {
			return fmt.Errorf("--stranger gives %s no value; is a variable in it unset?", name)
		}
		isOwners = isOwners && slices.Equal(values, o.Owner.Header[name])
	}
	if isOwners {
		return errors.New("--stranger has the same credential as -H; it takes that of someone with no right to the resources")
	}
	return nil
}

// findOutsiders returns a caller with no credential, if the user has one to leave
// out, and the stranger, if there is one. Both keep the user's other headers,
// such as a version, so that a refusal is about who they are.
func (p *Plan) findOutsiders() []outsider {
	var schemes []string
	doc := p.api.Doc
	for _, scheme := range append(doc.Get(doc.Get(doc.Root, "components"), "securitySchemes").Entries(), doc.Root.Get("securityDefinitions").Entries()...) {
		schemes = append(schemes, strings.ToLower(doc.Resolve(scheme).Get("name").Text()))
	}
	isCredential := func(name string) bool {
		return redact.NamesSecret(name) && !strings.Contains(strings.ToLower(name), "idempotency") ||
			slices.Contains(schemes, strings.ToLower(name)) || p.Stranger[http.CanonicalHeaderKey(name)] != nil
	}
	nobody := probe.Caller{Header: p.Owner.Header.Clone()}
	maps.DeleteFunc(nobody.Header, func(name string, _ []string) bool { return isCredential(name) })
	nobody.Query = slices.DeleteFunc(slices.Clone(p.Owner.Query), func(pair string) bool { return isCredential(queryName(pair)) })
	var outsiders []outsider
	if len(nobody.Header)+len(nobody.Query) < len(p.Owner.Header)+len(p.Owner.Query) {
		outsiders = append(outsiders, outsider{nobody, traffic.Nobody})
	}
	if len(p.Stranger) > 0 {
		stranger := nobody
		stranger.Header = nobody.Header.Clone()
		maps.Copy(stranger.Header, p.Stranger)
		outsiders = append(outsiders, outsider{stranger, traffic.Stranger})
	}
	return outsiders
}

// access is what the spec says about who may send a call.
type access int

const (
	unstated access = iota
	public
	restricted
)

func (p *Plan) accessTo(c *call) access {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch security := c.Security(); {
	case !security.HasValue():
		return unstated
	case len(security.Items()) == 0, slices.ContainsFunc(security.Items(), func(way *tree.Node) bool { return len(way.Entries()) == 0 }):
		return public
	}
	return restricted
}

// barredFrom returns the outsiders whose request for a step has to be refused. Where
// the spec leaves that open, those are the ones who may not read what it writes to.
func (l *lifecycle) barredFrom(s step) []outsider {
	access, shape := l.accessTo(s.call), s.Route.Shape
	guarded := l.targetOf(s, l.ids()).resource
	if s.isCreate {
		shape = s.owner.shape.Up()
		guarded = l.readAddress(shape, l.parents)
	}
	return slices.DeleteFunc(slices.Clone(l.outsiders), func(who outsider) bool {
		// A path with no id in it, such as /orders, may lead each caller to resources of their own.
		isOpenQuestion := who.kind == traffic.Nobody && access == unstated || who.kind == traffic.Stranger && !shape.HasParameter()
		if access == public || !isOpenQuestion {
			return access == public
		}
		read := l.readAs(who, guarded, traffic.Test{})
		isBarred := read != nil && read.IsDenied()
		if !isBarred && who.kind == traffic.Nobody {
			l.noteUnchecked("refusal with no credential: neither the spec's \"security\" nor a read shows that one is needed")
		}
		return !isBarred
	})
}

// readAs sends a GET as an outsider. It returns nil if the URL is nil or the run has stopped.
func (r *Run) readAs(who outsider, address *url.URL, test traffic.Test) *traffic.Exchange {
	if address == nil || r.work.Err() != nil {
		return nil
	}
	test.Caller = who.kind
	return r.sendPatiently(r.settle, probe.Request{Method: http.MethodGet, URL: address, Caller: who.Caller}, test)
}

// readParentAsOutsiders returns each outsider's read of what a step writes to.
// It goes before the step, which may delete that.
func (l *lifecycle) readParentAsOutsiders(s step) []*traffic.Exchange {
	reads := make([]*traffic.Exchange, len(l.outsiders))
	for i, who := range l.outsiders {
		if s.isLRO && !s.isCreate && l.settings.Wants(lint.OutsiderReads) {
			reads[i] = l.readAs(who, l.targetOf(s, l.ids()).resource, traffic.Test{})
		}
	}
	return reads
}

// readOperationAsOutsiders reads an Operation, and the list that holds it, as each
// outsider. The rules compare these reads with those of the parent.
func (l *lifecycle) readOperationAsOutsiders(s step, outcome probe.Outcome, parents []*traffic.Exchange) {
	if !s.isLRO || !l.settings.Wants(lint.OutsiderReads) || !l.isOperationURL(outcome.PollURL) {
		return
	}
	for i, who := range l.outsiders {
		test := traffic.Test{Start: outcome.Start, Parent: parents[i]}
		if s.isCreate {
			test.Parent = l.readNewAs(who)
		}
		if test.Parent != nil {
			l.readAs(who, outcome.PollURL, test)
			l.readAs(who, traffic.Up(outcome.PollURL), test)
		}
	}
}

// readNewAs reads the parent of a create's Operation, which is the collection. Many
// services let anyone list it but show each caller only their own items. Then it
// is the new resource that says whether the outsider has access.
func (l *lifecycle) readNewAs(who outsider) *traffic.Exchange {
	if l.id == "" {
		return nil
	}
	read := l.readAs(who, l.readAddress(l.resource.shape.Up(), l.parents), traffic.Test{})
	if read != nil && (!read.Succeeded() || listing{items: itemsOf(sample.Of(read.JSON()))}.ids(l.resource)[l.id]) {
		return read
	}
	return l.readAs(who, l.readAddress(l.resource.shape, l.ids()), traffic.Test{})
}
