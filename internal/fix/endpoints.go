package fix

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// scope is a parent that gets Operations endpoints, and where their parts come from.
type scope struct {
	lro.Exposure
	spelling *spec.Operation // its path spells the parent, and it declares the parameters
	model    *spec.Operation // gives tags, roles, security and error responses
	paths    *tree.Node
	after    *tree.Node // nil for the end of paths
}

func (p *planner) addEndpoints(c *change, wish lint.AddEndpoints) error {
	s := p.scopeOf(wish.Operation)
	if same := p.exposed[lro.ShapeOf(s.Parent)]; same != nil {
		c.edits, c.newPaths, c.duty = same.edits, same.newPaths, Duty{wish.Operation.String(), same.duty.Text}
		return nil
	}
	operation, edits, err := p.operationSchema()
	if err != nil {
		return err
	}
	path := s.Parent + "/" + lro.Segment
	if s.List == nil && p.Convention.PerResource {
		list, needed, err := p.listSchema(operation)
		if edits = append(edits, needed...); err == nil {
			err = p.addEndpoint(c, s, path, lro.List, list)
		}
		if err != nil {
			return err
		}
	}
	if s.Item == nil {
		if err := p.addEndpoint(c, s, path+"/{"+freeParameter(path)+"}", lro.Item, operation); err != nil {
			return err
		}
	}
	if err := p.edit(c, anywhere, edits...); err != nil {
		return err
	}
	c.duty = Duty{wish.Operation.String(), "serve GET " + strings.Join(c.newPaths, " and GET ")}
	if !p.Convention.PerResource {
		c.duty.Subject = "The API"
	}
	p.exposed[lro.ShapeOf(s.Parent)] = c
	return nil
}

// scopeOf completes endpoints where there is one. Otherwise an action written as
// a path gets its own, since other linters do not look at its instance's.
func (p *planner) scopeOf(op lro.Operation) scope {
	s := scope{Exposure: p.ExposureOf(op), spelling: op.Operation, paths: p.Doc.Get(p.Doc.Root, "paths")}
	neighbours := p.PathsAt(op.Route.Shape)
	switch sibling := cmp.Or(s.List, s.Item); {
	case sibling != nil:
		segments := strings.Count(s.Parent, "/")
		s.Parent, s.spelling = strings.Join(strings.Split(sibling.Path.Name, "/")[:segments+1], "/"), sibling
		if neighbours = p.PathsAt(lro.ShapeOf(s.Parent)); s.List != nil {
			neighbours = p.PathsAt(lro.ShapeOf(s.List.Path.Name))
		}
	case p.Convention.PerResource:
		s.Parent = op.Route.Resource
	default:
		for s.Parent = op.Route.Resource; !p.IsAPIRoot(s.Parent); {
			s.Parent = lro.Up(s.Parent)
		}
		neighbours = nil
	}
	s.model = cmp.Or(p.Read(lro.ShapeOf(s.Parent)), s.List, s.Item, op.Operation)
	for _, path := range slices.Backward(neighbours) {
		if path.Key.Parent().ID() == s.paths.ID() {
			s.after = path.Key
			break
		}
	}
	return s
}

func freeParameter(path string) string {
	name := "operationId"
	for i := 2; strings.Contains(path, "{"+name+"}"); i++ {
		name = "operationId" + strconv.Itoa(i)
	}
	return name
}
