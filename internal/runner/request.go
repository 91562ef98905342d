package runner

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"lrolint/internal/lro"
	"lrolint/internal/probe"
	"lrolint/internal/sample"
	"lrolint/internal/spec"
	"lrolint/internal/traffic"
	"lrolint/internal/tree"
)

// attempt is one way of sending a call.
type attempt struct {
	body      body
	outsider  *outsider    // nil for the user
	flaw      *sample.Flaw // nil for a valid body
	isCleanUp bool
}

// isTrial reports whether the service ought to refuse the attempt.
func (a attempt) isTrial() bool { return a.outsider != nil || a.flaw != nil }

// marks tells the rules what is wrong with the attempt on purpose.
func (a attempt) marks() traffic.Test {
	switch {
	case a.outsider != nil:
		return traffic.Test{Caller: a.outsider.kind}
	case a.flaw != nil:
		return traffic.Test{Flaw: a.flaw.String()}
	}
	return traffic.Test{}
}

func (a attempt) value() sample.Value {
	if a.flaw != nil {
		return a.flaw.Apply(a.body.Value)
	}
	return a.body.Value
}

// idParameter returns the parameter in which a create's caller chooses the id:
// the last in a PUT's path, or one in a POST's query, as in ?orderId=.
func (s step) idParameter() (spec.Parameter, bool) {
	name, in := s.owner.idName(), "query"
	if s.Method == http.MethodPut {
		name, in = lastParameters(s.Route.Resource)[0], "path"
	}
	for _, parameter := range s.Parameters() {
		if parameter.In == in && lro.Normalize(parameter.Name) == lro.Normalize(name) {
			return parameter, true
		}
	}
	return spec.Parameter{}, false
}

// newID returns an id for a create that lets its caller choose one, or else "".
func (p *Plan) newID(s step) string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if parameter, isDeclared := s.idParameter(); isDeclared {
		return p.maker.Unique(sample.NewSchema(p.api.Doc, parameter.Schema)).Text
	}
	if s.Method == http.MethodPut {
		return p.maker.Unique(sample.Schema{}).Text
	}
	return ""
}

// trials returns the attempts that a service has to refuse.
func (p *Plan) trials(c *call, valid body, outsiders []outsider) []attempt {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var trials []attempt
	if declared := c.RequestBody(); declared != nil && declared.IsJSON() && valid.Exists() {
		for _, flaw := range sample.Flaws(sample.NewSchema(p.api.Doc, declared.Schema), valid.Value, c.Method == http.MethodPatch) {
			trials = append(trials, attempt{body: valid, flaw: &flaw})
		}
	}
	for _, who := range outsiders {
		trials = append(trials, attempt{body: valid, outsider: &who})
	}
	return trials
}

// request builds an attempt's request. The etag is the resource's, or "".
func (p *Plan) request(s step, known ids, a attempt, etag string) (probe.Request, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	request := probe.Request{Method: s.Method, Body: a.value().JSON(), Caller: p.Owner}
	if a.outsider != nil {
		request.Caller = a.outsider.Caller
	}
	request.Header = request.Header.Clone()
	if a.flaw != nil {
		request.Body = a.flaw.Text(a.body.Value)
	}
	if declared := s.RequestBody(); a.body.Exists() {
		declared = cmp.Or(declared, &spec.RequestBody{MediaType: "application/json"})
		if !declared.IsJSON() && a.body.Kind == tree.String {
			request.Body = []byte(a.body.Text)
		}
		request.Header.Set("Content-Type", cmp.Or(request.Header.Get("Content-Type"), declared.MediaType))
	}
	query := url.Values{}
	for _, parameter := range s.Parameters() {
		name := lro.Normalize(parameter.Name)
		switch {
		case parameter.In == "query" && name == "updatemask" && p.Params[parameter.Name] == "":
			query.Set(parameter.Name, strings.Join(a.value().Names(), ","))
		case parameter.In == "query" && s.isCreate && name == lro.Normalize(s.owner.idName()):
			query.Set(parameter.Name, known[s.owner.shape])
		case parameter.In != "header" || p.Owner.Header.Get(parameter.Name) != "" || name == "accept" || name == "contenttype":
		case name == "ifmatch" && parameter.Required:
			request.Header.Set(parameter.Name, cmp.Or(etag, "*"))
		default:
			if value := p.parameterValue(parameter); value != "" {
				request.Header.Set(parameter.Name, value)
			} else if parameter.Required {
				return request, missingError(fmt.Sprintf("%s needs the header %s; pass it with -H", s, parameter.Name))
			}
		}
	}
	var err error
	request.URL, err = p.address(s.Operation.Operation, known, query)
	return request, err
}

// needsETag reports whether a call must name the version that it changes.
func (p *Plan) needsETag(c *call) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.ContainsFunc(c.Parameters(), func(parameter spec.Parameter) bool {
		return parameter.Required && strings.EqualFold(parameter.Name, "If-Match")
	})
}
