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

func (p *planner) addEndpoints(plan *Plan, change lint.AddEndpoints) error {
	s := p.scopeOf(change.Operation)
	if same := p.exposed[lro.ShapeOf(s.Parent)]; same != nil {
		plan.Title, plan.Steps, plan.newPaths, plan.server = same.Title, same.Steps, same.newPaths, ServerChange{change.Operation.String(), same.server.Text}
		return nil
	}
	operation, steps, err := p.operationSchema()
	if err != nil {
		return err
	}
	path := s.Parent + "/" + p.Convention.Poll.Segment()
	if s.List == nil && p.Convention.Poll.ListField != "" {
		list, needed, err := p.listSchema(operation)
		if steps = append(steps, needed...); err == nil {
			err = p.addEndpoint(plan, s, path, lro.List, list)
		}
		if err != nil {
			return err
		}
	}
	if s.Item == nil {
		if err := p.addEndpoint(plan, s, path+"/{"+p.idParameter(path)+"}", lro.Item, operation); err != nil {
			return err
		}
	}
	if err := p.addSteps(plan, everyone, steps...); err != nil {
		return err
	}
	added := "GET " + strings.Join(plan.newPaths, " and GET ")
	plan.Title, plan.server = "Add "+added, ServerChange{change.Operation.String(), "serve " + added}
	if !p.Convention.Poll.PerParent {
		plan.server.Subject = "The API"
	}
	p.exposed[lro.ShapeOf(s.Parent)] = plan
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
	case p.Convention.Poll.PerParent:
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

// idParameter returns the convention's name for the Operation's id in a path,
// numbered if the path already has a parameter of that name.
func (p *planner) idParameter(path string) string {
	usual := strings.Trim(lro.Last(p.Convention.Poll.Path), "{}")
	name := usual
	for i := 2; strings.Contains(path, "{"+name+"}"); i++ {
		name = usual + strconv.Itoa(i)
	}
	return name
}
